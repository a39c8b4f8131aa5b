import unicodedata
from urllib.parse import quote, unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.names import clean_name, clean_text, display_name, name_key
from accounts.refusals import Refusal

REAL_NAMES = [
    "Anne Bonny", "O'Malley", "Søren", "José", "Nguyễn Văn", "Işık", "İpek", "Ἀλέξης", "Наталья",
    "Ivan Иванов", "محمد", "שָׂרָה", "प्रियंका", "தமிழ்", "น้ำผึ้ง", "鄭一嫂", "ジョン・スミス", "김민준",
    "Ken太", "x_99", "7", "Captain Oli", "Captain Hook", "Bosun's mate",
    "علی\u200cرضا", "ශ්\u200dරියානි", "മോഹന്\u200d", "葛\U000e0100城", "ᠨᠠᠷ\u180eᠠ", "བཀྲ་ཤིས",
    "ג׳ורג׳", "בן־דוד", "ジャン=ポール", "Ka‘iulani", "Davis, Jr.", "Anne–Marie",
]  # fmt: skip


@pytest.mark.parametrize("name", REAL_NAMES)
def test_names_in_any_script_are_welcome(name):
    assert clean_name(name) == unicodedata.normalize("NFKC", name)
    assert name_key(clean_name(name)) == name_key(name)


def test_a_name_is_trimmed_and_its_spaces_are_made_plain():
    assert clean_name(" \tAnne \u00a0 Bonny\n") == "Anne Bonny"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Anne Bonny", "anne  BONNY "), ("Anne Bonny", "AnneBonny"), ("Straße", "STRASSE"),
        ("Наталья", "НАТАЛЬЯ"), ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"), ("Işık", "IŞIK"), ("İpek", "ipek"),
        ("José", "Jose\u0301"), ("Anne", "Ａｎｎｅ"), ("Anne", "𝐀𝐧𝐧𝐞"), ("Bill", "BiII"),
        ("Bill", "Bi11"), ("Bob", "B0b"), ("Tom", "Torn"), ("O'Hara", "O’Hara"),
        ("coco", "сосо"), ("TOM", "ТОМ"), ("ANNA", "ΑΝΝΑ"), ("Zoë", "Zоё"), ("Jan", "Jɑn"),
    ],
)  # fmt: skip
def test_names_that_look_alike_or_differ_in_case_share_a_key(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(
    ("pasted", "name"),
    [
        ("\u2068Anne\u2069", "Anne"), ("\u202aAnne\u202c", "Anne"),
        ("\ufeffAn\u00adne\ufe0f", "Anne"),
        ("An\u200cne", "Anne"), ("Jose\u200b\u0301", "José"), ("\u200fשרה\u200e ", "שרה"),
        ("\u200cعلی\u200c\u200cرضا", "علی\u200cرضا"), ("สม\u200bชาย", "สมชาย"),
    ],
)  # fmt: skip
def test_what_pasting_brings_is_dropped_from_a_name(pasted, name):
    assert clean_name(pasted) == name
    assert name_key(pasted) == name_key(name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("علی\u200cرضا", "علیرضا"), ("علی\u200cرضا", "علي رضا"), ("葛\U000e0100城", "葛城"),
        ("O'Hara", "O‘Hara"), ("O'Hara", "O׳Hara"), ("A-B", "A\u2010B"), ("A-B", "A–B"),
        ("A-B", "A\u058aB"), ("A-B", "A\u05beB"), ("A·B", "A\u2027B"), ("ア=イ", "ア\u30a0イ"),
    ],
)  # fmt: skip
def test_joiners_and_other_scripts_punctuation_make_no_new_name(one, other):
    assert name_key(one) == name_key(other)


def test_ordinary_names_stay_apart():
    names = [f"player{n}" for n in range(200)] + REAL_NAMES
    names += ["Jan", "Jon", "Ian", "Jen", "Jose", "Nina", "Vina", "Маша", "Саша", "Даша", "김민수"]
    assert len({name_key(name) for name in names}) == len(names)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("  ", "Type a name"), ("x" * 25, "this is 25"), ("a/b", "“/”"), ("<b>", "“<”"),
        ("a?b", "“\\?”"), ("..", "a letter or a digit"), ("a\x00b", "control"), ("a\nb", "control"),
        ("a\u202eb", "control"), ("a\ud800", "control"), ("\u3164", "Type a name"),
        ("ب" + "\u064e\u200c" * 5, "accents"), ("А\u200cnne", "mixes"),
        ("q" + "\u0301" * 9, "accents"), ("Аnne", "mixes Cyrillic and Latin"),
    ],
)  # fmt: skip
def test_a_refused_name_is_told_why(name, cause):
    with pytest.raises(Refusal, match=cause):
        clean_name(name)


@pytest.mark.parametrize(
    "name",
    ["bosun", "B0SUN", "Bоsun", "Bosun 2", "bosun_12", "Bosun l", "Bosun З", "_bosun.", "Deck hand",
     "Bo\u200dsun", "CaptaIn", "Capta1n 3", "deleted  player", "DeIeted pIayer"],
)  # fmt: skip
def test_nobody_can_pass_for_a_bot_or_a_deleted_player(name):
    with pytest.raises(Refusal, match="reserved"):
        clean_name(name)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(st.characters(categories=["L", "M", "N", "Zs", "Po", "Cs", "Cf"]), max_size=5))
def test_an_accepted_name_is_stable_and_finds_its_owner_from_a_url(text):
    try:
        name = clean_name(text)
    except Refusal:
        name_key(text).encode()  # Whatever is typed can still be looked up.
        return
    assert clean_name(name) == name
    assert not set(name) & set("/\\?#%")
    assert name_key(unquote(quote(name))) == name_key(name.lower()) == name_key(text) != ""


def test_chat_keeps_emoji_and_joiners_and_becomes_one_line():
    line = "🏴\u200d☠️ می\u200cخواهم <b>"
    assert clean_text(f" {line}\r\nyo ", 50) == f"{line} yo"


@pytest.mark.parametrize("text", ["a\x00", "a\x1b[2J", "a\u202eb", "\udc00", "x" * 11])
def test_chat_refuses_controls_and_too_much(text):
    with pytest.raises(Refusal):
        clean_text(text, 10)


def test_chat_takes_pasted_direction_marks_and_leaves_none_open():
    assert clean_text("\u2067שלום\u2069 \u202bAnne\u200f!", 50) == "שלום Anne\u200f!"


def test_text_that_draws_nothing_is_empty():
    assert clean_text("\u200b \u2066\u3164\u200f", 50) == ""


def test_someone_with_no_name_is_a_deleted_player():
    names = display_name("Anne", ""), display_name(None, "Mary"), display_name(None, "")
    assert names == ("Anne", "Mary", "Deleted player")
