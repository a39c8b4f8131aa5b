"""What the site's owner sets in the admin, and the figures on its front page."""
