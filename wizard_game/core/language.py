"""The gettext lookups that all text passes through. Values fill a template's {fields} and are never templates."""

import gettext

_catalogue = gettext.NullTranslations()


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def tr(template: str, /, **values: object) -> str:
    return _catalogue.gettext(template).format(**values)


def tr_n(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Picks the form that suits `n`, which the template can show as {n}."""
    return _catalogue.ngettext(singular, plural, n).format(n=n, **values)


def tr_in(context: str, template: str, /, **values: object) -> str:
    """For a word whose translation depends on where it stands."""
    return _catalogue.pgettext(context, template).format(**values)
