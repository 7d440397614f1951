"""Read the SNIPS custom intent benchmark (Coucke et al. 2018)."""

from __future__ import annotations

from pathlib import Path

from turnstate_training.corpora.files import Records, expecting, find_files, read_json
from turnstate_training.corpora.single_turn import make_dialogue, make_schema, trim

_PLACE = {
    "city": ("text", "city or town"),
    "state": ("text", "US state or territory"),
    "country": ("text", "country"),
    "spatial_relation": ("text", "how near or far it should be"),
}
_SCHEMAS = {
    "AddToPlaylist": make_schema(
        "add_to_playlist",
        "add music to a playlist",
        {
            "music_item": ("text", "kind of item to add, such as song or album"),
            "entity_name": ("text", "title of the song or album to add"),
            "artist": ("text", "name of the artist"),
            "playlist": ("text", "name of the playlist"),
            "playlist_owner": ("text", "whose playlist it is"),
        },
    ),
    "BookRestaurant": make_schema(
        "book_restaurant",
        "book a place to eat",
        {
            "restaurant_name": ("text", "name of the restaurant"),
            "restaurant_type": ("text", "kind of place, such as pub or bistro"),
            "cuisine": ("text", "style of cooking"),
            "served_dish": ("text", "a dish it should serve"),
            "facility": ("text", "a facility it should have"),
            "sort": ("text", "how well rated it should be"),
            "party_size_number": ("integer", "number of people"),
            "party_size_description": ("text", "who is coming"),
            "timeRange": ("text", "when the booking is for"),
            "poi": ("text", "landmark or place it should be near"),
            **_PLACE,
        },
    ),
    "GetWeather": make_schema(
        "get_weather",
        "get a weather forecast",
        {
            "timeRange": ("text", "when the forecast is for"),
            "condition_description": ("text", "kind of weather asked about, such as rain"),
            "condition_temperature": ("text", "temperature asked about, such as chilly"),
            "geographic_poi": ("text", "park, reserve or other landmark"),
            "current_location": ("text", "words for where the user is now"),
            **_PLACE,
        },
    ),
    "PlayMusic": make_schema(
        "play_music",
        "play music",
        {
            "music_item": ("text", "kind of item to play, such as song or album"),
            "track": ("text", "title of the song"),
            "album": ("text", "title of the album"),
            "artist": ("text", "name of the artist"),
            "playlist": ("text", "name of the playlist"),
            "genre": ("text", "genre of music"),
            "year": ("text", "year or decade of the music"),
            "sort": ("text", "which to pick, such as newest or best"),
            "service": ("text", "streaming service to use"),
        },
    ),
    "RateBook": make_schema(
        "rate_book",
        "rate a book",
        {
            "object_name": ("text", "title of the work"),
            "object_type": ("text", "kind of work, such as novel or essay"),
            "object_part_of_series_type": ("text", "kind of series, such as saga"),
            "object_select": ("text", "which one is meant, such as current or next"),
            "rating_value": ("integer", "the rating given"),
            "best_rating": ("integer", "highest possible rating"),
            "rating_unit": ("text", "unit of the rating"),
        },
    ),
    "SearchCreativeWork": make_schema(
        "search_creative_work",
        "find a book, film, game or other work",
        {"object_name": ("text", "title of the work"), "object_type": ("text", "kind of work")},
    ),
    "SearchScreeningEvent": make_schema(
        "search_screening",
        "find film showings",
        {
            "movie_name": ("text", "title of the film"),
            "movie_type": ("text", "kind of films wanted"),
            "location_name": ("text", "name of the cinema or chain"),
            "object_location_type": ("text", "kind of venue"),
            "object_type": ("text", "kind of listing wanted, such as a schedule"),
            "spatial_relation": _PLACE["spatial_relation"],
            "timeRange": ("text", "when the showing should be"),
        },
    ),
}


def read_snips(path: Path) -> Records:
    """The examples of one file, or of every full training file under a folder."""
    for file in find_files(path, "train_*_full.json"):
        # The published PlayMusic file holds a few bytes that are not UTF-8.
        document = read_json(file, errors="replace" if "PlayMusic" in file.name else "strict")
        with expecting("a SNIPS file", file):
            for intent, examples in document.items():
                if intent not in _SCHEMAS:
                    raise ValueError(f"unknown intent {intent!r}")
                for number, example in enumerate(examples):
                    pieces = example["data"]
                    text = "".join(piece["text"] for piece in pieces).strip()
                    spans = {piece["entity"]: trim(piece["text"]) for piece in pieces if "entity" in piece}
                    state = {slot: [span] for slot, span in spans.items() if span}
                    yield "train", make_dialogue(f"snips-{intent}-{number}", _SCHEMAS[intent], text, state)
