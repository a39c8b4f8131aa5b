// Tells the site this browser's time zone. It runs before the page is drawn, so another date's puzzle is never seen.
{
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const cookie = `dice_zone=${zone}`;
  const isKept = () => document.cookie.split("; ").includes(cookie);
  if (zone && !isKept()) {
    const secure = location.protocol === "https:" ? "; secure" : "";
    document.cookie = `${cookie}; path=/; max-age=${365 * 24 * 3600}; samesite=lax${secure}`;
    // Only once: the cookie may be refused, or name a zone that the site does not know.
    if (isKept() && zone !== document.currentScript.dataset.zone) location.reload();
  }
}
