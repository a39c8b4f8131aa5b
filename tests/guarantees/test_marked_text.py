"""Finds English that gettext never sees by reading the source, since play cannot reach it all."""

import ast
import re

import pytest

from tests.harness.processes import ROOT
from tests.harness.pseudo_language import Reader, is_english

# Read only by staff and hosts, who get English.
ENGLISH_ONLY = re.compile(r"\b(admin|arena|management|migrations|ops|records)\b")
NOT_PAGES = {"templates/parts/come_back.html"}  # A query string.
# These refuse the rolls and entries of a record, which only `verify` reads.
RECORDS_ONLY = {"_hands", "_roll", "read_entry"}

SHOWN_ERRORS = {"EngineError", "PermissionDenied", "Refusal", "ValidationError"}
# Which argument of a call is shown to a player.
SHOWN_ARGUMENTS = {"Limit": 3, "add_error": 1}
SHOWN_ARGUMENTS |= {f"messages.{level}": 1 for level in ("error", "info", "success", "warning")}
MARKERS = {"_", "gettext", "gettext_lazy", "ngettext", "pgettext", "PluralReason", "Reason"}
# Blocks that fill an attribute such as `class`.
ATTRIBUTE_BLOCKS = "body_class|mode|tone"
WORD = re.compile("[A-Za-z]{2}")
PHRASE = re.compile(r"\b[A-Z][a-z]+(?:[.:!?…]| [a-z])|[a-z]{2} [a-z]+[.!?…]")


def sources(*patterns):
    paths = (path.relative_to(ROOT).as_posix() for one in patterns for path in ROOT.glob(one))
    wanted = (path for path in paths if not ENGLISH_ONLY.search(path) and path not in NOT_PAGES)
    return {path: (ROOT / path).read_text() for path in sorted(wanted)}


def shown_errors(trees):
    """The names in SHOWN_ERRORS, and of their subclasses."""
    classes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    names = set(SHOWN_ERRORS)
    while more := {c.name for c in classes if names & set(map(last_name, c.bases))} - names:
        names |= more
    return names


def last_name(node):
    return ast.unparse(node).rpartition(".")[2]


def is_bare(node, assigned):
    """Whether an expression has words that are not inside a call to gettext."""
    match node:
        case ast.Constant(value=str(text)):
            return bool(WORD.search(text))
        case ast.JoinedStr(values=parts):
            return any(is_bare(part, assigned) for part in parts)
        case ast.BinOp(left=one, right=other) | ast.IfExp(body=one, orelse=other):
            return is_bare(one, assigned) or is_bare(other, assigned)
        case ast.Call(func=ast.Attribute(value=template, attr="format")):
            return is_bare(template, assigned)
        case ast.Name(id=name):
            return any(is_bare(value, []) for target, value in assigned if target == name)
    return False


def bare_in_python(tree, errors=SHOWN_ERRORS):
    kept = [node for node in tree.body if getattr(node, "name", "") not in RECORDS_ONLY]
    nodes = [node for statement in kept for node in ast.walk(statement)]
    assigned = [(ast.unparse(n.targets[0]), n.value) for n in nodes if isinstance(n, ast.Assign)]
    shown = SHOWN_ARGUMENTS | dict.fromkeys(errors, 0)
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        name = last_name(call.func)
        place = shown.get(ast.unparse(call.func), shown.get(name))
        texts = [] if place is None else call.args[place : place + 1]
        texts += [one.value for one in call.keywords if place is not None and one.arg == "message"]
        # makemessages cannot extract text that is put together before it is marked.
        unextractable = name in MARKERS and any(
            isinstance(text, ast.JoinedStr | ast.BinOp) for text in call.args[:1]
        )
        if unextractable or any(is_bare(text, assigned) for text in texts):
            yield ast.unparse(call)


def bare_in_template(source):
    for block in ("blocktranslate", "comment"):
        source = re.sub(rf"{{% {block}\b.*?{{% end{block} %}}", " ", source, flags=re.S)
    source = re.sub(rf"{{% block ({ATTRIBUTE_BLOCKS}) %}}.*?{{% endblock %}}", " ", source)
    source = re.sub(r"{#.*?#}|{% translate .*?%}|_\((\".*?\"|'.*?')\)", " ", source)
    tags = re.compile(r"{%.*?%}|{{.*?}}")
    for tag in tags.findall(source):
        if re.search(r"""[=:]["'](?:[A-Z][a-z]|[a-z]+ [a-z]{2})|\|pluralize""", tag):
            yield tag
    source = re.sub(r"(</?){{.*?}}", r"\1div", source)  # A tag whose name is a variable.
    lines = Reader(tags.sub(" ", source)).lines
    yield from (line for line in lines if WORD.search(line) and is_english(line))


def bare_in_script(source):
    tokens = re.findall(r"//.*|/\*[\s\S]*?\*/|(\"[^\"\n]*\"|'[^'\n]*'|`[^`]*`)", source)
    yield from (text for text in tokens if PHRASE.search(re.sub(r"\$\{.*?\}", "", text)))
    yield from re.findall(r"(?:textContent|innerText|title|ariaLabel) = [\"'`][A-Za-z].*", source)


def bare_in_stylesheet(source):
    yield from re.findall(r"""(?<![\w-])content:[^;}"']*["'][^"']*[A-Za-z]{2}[^"']*["']""", source)


def test_no_refusal_or_message_is_bare_english():
    files = sources("accounts/**/*.py", "games/**/*.py")
    trees = {path: ast.parse(source) for path, source in files.items()}
    errors = shown_errors(trees.values())
    assert {"IllegalMove", "TooMany"} <= errors
    found = [f"{path}: {bare}" for path in trees for bare in bare_in_python(trees[path], errors)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("find", "patterns"),
    [
        (bare_in_template, ["templates/**/*.*", "accounts/**/*.html", "games/**/*.html"]),
        (bare_in_script, ["static/**/*.js", "accounts/**/*.js", "games/**/*.js"]),
        (bare_in_stylesheet, ["static/**/*.css", "accounts/**/*.css", "games/**/*.css"]),
    ],
    ids=["templates", "scripts", "stylesheets"],
)
def test_no_english_is_written_into(find, patterns):
    files = sources(*patterns)
    assert files
    found = [f"{path}: {bare}" for path, source in files.items() for bare in find(source)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "source",
    [
        'raise Refusal("No.")',
        'raise Refusal(message="No.")',
        'raise forms.ValidationError(f"Not {this}.")',
        'raise Refusal(_("No.") + " Never.")',
        'raise Refusal(_(f"Not {this}."))',
        'raise Refusal("Not {}.".format(this))',
        'NO = "Not %s."\nraise Refusal(NO % this)',
        'messages.info(request, _("Yes.") if so else "No.")',
        'form.add_error(None, "No.")',
        'limits.Limit("chat", 1, 1, "Slow down.")',
    ],
)
def test_bare_english_is_found_in_python(source):
    assert len(list(bare_in_python(ast.parse(source)))) == 1


@pytest.mark.parametrize(
    ("find", "source"),
    [
        (bare_in_template, "<p>{% if ready %}Ready{% endif %}</p>"),
        (bare_in_template, '<button aria-label="Mute {{ name }}"></button>'),
        (bare_in_template, '{% include "parts/empty.html" with heading="Nothing" %}'),
        (bare_in_template, '{{ paused|yesno:"Resume,Pause" }}'),
        (bare_in_template, '{% translate "game" %}{{ games|pluralize }}'),
        (bare_in_script, 'say("Your turn.");'),
        (bare_in_script, "say(`${left} seconds left.`);"),
        (bare_in_script, 'button.textContent = "Show";'),
        (bare_in_stylesheet, 'p::after { content: "Off" / ""; }'),
    ],
)
def test_bare_english_is_found_elsewhere(find, source):
    assert len(list(find(source))) == 1
