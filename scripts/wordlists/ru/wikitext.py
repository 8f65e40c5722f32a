"""Turns a sense in Russian Wiktionary's markup into plain text."""

import html
import re
import unicodedata

# Where the examples and the lists of related words begin.
TAIL = re.compile(r"\{\{\s*([Пп]ример|семантика|списки|илл\b|начало цитаты|антонимы)|◆|\n")
# A sense that is laid out as a form, a field to a line.
FORM = re.compile(r"\{\{значение\s*\|\s*определение\s*=(.*)")
LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
TEMPLATE = re.compile(r"\{\{([^{}]*)\}\}")
# Stands for a label until the words that only join labels are gone.
LABEL = "\0"
LEADING_LABELS = re.compile(
    rf"^(?:[\s,;:.()]|\b(?:или|и|также|тж|часто|обычно|чаще|только|иногда|реже)\b|{LABEL})*{LABEL}"
)
# The labels that tell a player something, under each of their names.
KEPT_LABELS = {
    "п.": "перен.",
    "уст.": "устар.",
    "старин.": "устар.",
    "ист.": "истор.",
    "рег.": "обл.",
    "местн.": "обл.",
    "диал.": "обл.",
} | {name: name for name in ("перен.", "устар.", "истор.", "обл.", "разг.", "прост.", "жарг.")}
SYMBOLS = {"-": " — ", "итп": "и т. п.", "итд": "и т. д.", "втч": "в том числе"}
# Templates that explain a word by another.
DERIVATIONS = {
    "действие": "действие по значению глагола",
    "результат": "результат действия по значению глагола",
    "свойство": "свойство по значению прилагательного",
    "отвлеч.": "свойство по значению прилагательного",
    "состояние": "состояние по значению слова",
    "женск.": "женская форма слова",
    "уменьш.": "уменьшительное от слова",
    "умласк.": "уменьшительно-ласкательное от слова",
    "умласк": "уменьшительно-ласкательное от слова",
    "ум.-ласк.": "уменьшительно-ласкательное от слова",
    "ласк.": "ласкательное от слова",
    "увелич.": "увеличительное от слова",
    "усилит.": "усилительное от слова",
    "сокр.": "сокращение от",
    "аббр.": "сокращение от",
}
SILENT = {"помета", "?", "??", "!", "Даль", "СРНГ", "мн", "ед", "жд", "сх", "сленг", "кино", "авто"}
SILENT |= {"фото", "радио", "метео"}
# Marks a template that is not understood, and with it the whole sense.
UNKNOWN = "\1"
# Labels and examples that were typed without their templates.
BARE_LABELS = re.compile(r"^(?:(?!(?:см|то|св|букв|сокр|женск|уменьш)\.)[а-я-]{2,9}\.,? (?:и )?)+")
BARE_DERIVATION = re.compile(
    r"^(?:форма |уменьш\S* (?:или ласк\. )?)?(?:от|к) (?:сущ\. |слов[ау] )?"
    r"(?=[а-яё]+(?:$|[,;]| \(| в знач))"
)
BARE_EXAMPLE = re.compile(r"(?<=[а-яё)]{5})\. [А-ЯЁ].*")
FOREIGN = re.compile(r"\s*\([^()а-яё]*(?:лат\.)?[^()а-яё]*\)", re.IGNORECASE)


def _expand(match: re.Match[str]) -> str:
    name, *cells = (cell.strip() for cell in match[1].split("|"))
    args = [cell for cell in cells if cell not in ("", "ru") and "=" not in cell]
    if name == "=" and args:
        return args[1] if len(args) > 1 else f"то же, что {args[0]}"
    if name in DERIVATIONS and args:
        more = [arg for arg in args[1:] if " " in arg]
        return "; ".join([f"{DERIVATIONS[name]} «{args[0]}»", *more])
    if name == "хим-элем" and len(args) > 1:
        return ", ".join([f"химический элемент с атомным номером {args[0]}", *args[2:3]])
    if name in ("lang", "выдел") and args:
        return args[-1]
    return SYMBOLS.get(name) or (LABEL if name.endswith(".") or name in SILENT else UNKNOWN)


def definition(markup: str) -> str:
    """Returns the markup of a sense without its examples."""
    form = FORM.match(markup)
    return TAIL.split(form[1] if form else markup)[0]


def plain(markup: str) -> str | None:
    """Returns a definition as text, or None if not all of it is understood."""
    text = re.sub(r"<!--.*?(-->|$)|<ref.*?(</ref>|/>|$)|</?\w[^<>]*>|\'{2,}", "", markup)
    text = LINK.sub(r"\1", html.unescape(text))
    head = re.match(r"(?:\{\{[^{}]*\}\}|или|[\s,])*", text)
    names = re.findall(r"\{\{([^|{}]*)", head[0] if head else "")
    labels = dict.fromkeys(KEPT_LABELS[name] for name in names if name in KEPT_LABELS)
    while TEMPLATE.search(text):
        text = TEMPLATE.sub(_expand, text)
    text = LEADING_LABELS.sub("", text.partition("||")[0])
    text = re.sub(
        rf"{LABEL}[,\s{LABEL}]*|\s*\[[\d\s,–—IV-]+\]|[\u0300\u0301\u00ad]", "", _nfc(text)
    )
    text = re.sub(r"\s+", " ", FOREIGN.sub("", text))
    text = re.sub(r" (?=[,;:.)])|(?<=\() ", "", text).lstrip(" ,;:.·•—–-").rstrip(" ,;:—–-")
    text = BARE_EXAMPLE.sub("", BARE_LABELS.sub("", text))
    text = re.sub(r"(?<=\w{5})\.$", "", text)
    text = BARE_DERIVATION.sub("от слова ", text)
    text = re.sub(r"^[А-ЯЁ](?=[а-яё]+,? [а-яё])", lambda first: first[0].lower(), text)
    is_broken = re.search(r"[][{}|<>~*#=\x01]|https?:", text) or text.count("(") != text.count(")")
    if is_broken or not re.search("[а-яё]{3}", text):
        return None
    return f"({', '.join(labels)}) {text}" if labels else text


def _nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)
