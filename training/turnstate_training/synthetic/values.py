"""Make up values for the faker kinds, as a user would write them."""

from __future__ import annotations

import calendar
import random
import re
from collections.abc import Callable

from faker import Faker

from turnstate_training.synthetic.kinds import COUNT_WORDS
from turnstate_training.synthetic.phrases import PHRASES

_MAIN_LOCALES = ("en_US", "en_GB")
_OTHER_LOCALES = (
    *("en_IN", "en_AU", "en_CA", "en_IE", "de_DE", "fr_FR", "es_MX"),
    *("pt_BR", "nl_NL", "pl_PL", "sv_SE", "tr_TR", "id_ID"),
)
_ROMANISED_LOCALES = ("ja_JP", "zh_CN")
_CODE_CHARACTERS = {"#": "0123456789", "%": "123456789", "?": "ABCDEFGHJKLMNPQRSTUVWXYZ"}
_ORDINALS = ("first", "second", "third", "fifth", "ninth", "twelfth", "fifteenth", "twentieth", "twenty-first")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty")


class ValueMaker:
    """Called with a faker kind, returns a value of that kind."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._main = [self._faker(locale) for locale in _MAIN_LOCALES]
        self._all = self._main + [self._faker(locale) for locale in _OTHER_LOCALES]
        self._romanised = [self._faker(locale) for locale in _ROMANISED_LOCALES]

    def __call__(self, kind: str) -> str:
        """A new value."""
        if kind in ("id", "digits", "plate"):
            return self._code(self._rng.choice(PHRASES["formats"][kind]))
        if kind in PHRASES["formats"]:
            return self._rng.choice(PHRASES["formats"][kind]).format(**self._fields())
        return " ".join(re.sub(r"\s*\n", ", ", self._fake(kind).strip()).split())

    def _faker(self, locale: str) -> Faker:
        faker = Faker(locale)
        faker.seed_instance(self._rng.getrandbits(32))
        return faker

    def _code(self, pattern: str) -> str:
        prefix = "#" if pattern.startswith("#%") else ""  # a literal hash, as in #88213
        return prefix + "".join(self._rng.choice(_CODE_CHARACTERS.get(c, c)) for c in pattern.removeprefix(prefix))

    def _fake(self, kind: str) -> str:
        rng, pick = self._rng, self._rng.choice
        if kind == "person" and rng.random() < 0.1:
            return str(pick(self._romanised).romanized_name())
        fake = pick(pick([self._main, self._all]))
        makers: dict[str, Callable[[], str]] = {
            "person": lambda: fake.name() if rng.random() < 0.15 else f"{fake.first_name()} {fake.last_name()}",
            "email": lambda: pick([fake.ascii_free_email, fake.ascii_company_email])(),
            "address": lambda: pick([fake.street_address(), fake.address(), f"{fake.street_address()}, {fake.city()}"]),
            "url": lambda: pick([fake.url(), fake.domain_name(), f"www.{fake.domain_name()}/{fake.uri_page()}"]),
            "username": lambda: pick(["", "", "@"]) + fake.user_name() + pick(["", "", f"_{rng.randint(1, 99)}"]),
            "country": lambda: re.sub(r" \(.*", "", self._main[0].country()),
            "phone": fake.phone_number,
        }
        return str((makers.get(kind) or getattr(fake, kind))())

    def _fields(self) -> dict[str, object]:
        """A random value for every field of the templates under `formats` in phrases.yaml."""
        pick, between = self._rng.choice, self._rng.randint
        day, month, weekday = between(1, 28), between(1, 12), pick(calendar.day_name)
        suffix = "th" if 3 < day < 21 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
        return {
            "d": day,
            "dd": f"{day:02}",
            "dth": f"{day}{suffix}",
            "ordinal": pick(_ORDINALS),
            "m": month,
            "mm": f"{month:02}",
            "month": calendar.month_name[month],
            "mon": calendar.month_abbr[month],
            "wd": weekday,
            "wd3": weekday[:3],
            "year": between(2026, 2029),
            "past": between(2019, 2025),
            "born": between(1945, 2012),
            "age": between(16, 85),
            "h": between(1, 12),
            "hh": f"{between(6, 23):02}",
            "min": f"{pick((0, 5, 10, 15, 20, 30, 30, 30, 40, 45, 50)):02}",
            "morning": between(6, 11),
            "evening": between(5, 10),
            "n": between(2, 9),
            "word": pick(COUNT_WORDS[1:9]),
            "unit": pick(COUNT_WORDS[:9]),
            "count": month,
            "countword": COUNT_WORDS[month - 1],
            "tens": 10 * between(1, 9),
            "n100": 50 * between(2, 19),
            "tensword": pick(_TENS),
            "amount": pick([between(13, 999), 5 * between(3, 60), 100 * between(1, 50)]),
        }
