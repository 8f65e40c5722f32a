"""Spells regular inflections. Some come out wrong, so they only ever select from real words."""


def with_s(word: str) -> str:
    """Returns a noun's plural or a verb's third person."""
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return f"{word}es"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return f"{word[:-1]}ies"
    return f"{word}s"


def with_endings(word: str, *endings: str) -> set[str]:
    """Returns the ways to join endings that begin with a vowel, such as -ed and -ing."""
    if word.endswith("e"):
        stems = {word[:-1]}
    else:
        stems = {word, f"{word[:-1]}i" if word.endswith("y") else word + word[-1]}
    return {stem + ending for stem in stems for ending in endings}


def inflections(word: str) -> set[str]:
    """Returns the forms that a word would have as a noun, a verb or an adjective."""
    return {with_s(word)} | with_endings(word, "ed", "ing", "er", "est")
