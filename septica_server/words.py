"""The translations that the browser needs, as the JSON that `js/text/gettext.js` reads."""

from functools import cache

import msgspec

from games.language import Language, Text, catalogue, languages

# Translators: Write your language's own name, such as "Română". The list of languages shows it.
_LANGUAGE_NAME = Text.in_context("the name of this catalogue's language", "English")


@cache
def for_browser(language: Language) -> bytes:
    translations = catalogue(language)
    return msgspec.json.encode(
        {
            "language": language,
            "languages": {code: _LANGUAGE_NAME.into(code) for code in languages()},
            # The plural form of each count is listed, because the page's Content-Security-Policy forbids
            # evaluating the plural rule.
            "plural_forms": [translations.plural_form(count) for count in range(200)],
            "messages": {key: translations.messages[key] for key in sorted(translations.in_browser)},
        }
    )
