"""Reads the names of places out of Unicode CLDR's XML."""

from functools import cache
from xml.etree import ElementTree


class Cldr:
    def __init__(self, archive):
        self.files = {
            member.name.split("/common/")[1]: archive.extractfile(member).read()
            for member in archive
            if member.isfile() and any(f"/common/{part}" in member.name for part in ("main/", "subdivisions/", "supplemental/likely"))
        }

    @cache
    def elements(self, path, tag):
        return list(ElementTree.fromstring(self.files[path]).iter(tag)) if path in self.files else []

    def names(self, path, tag, key):
        """The main name comes first, and then short and variant ones."""
        return [element.text for element in self.elements(path, tag) if element.get("type") == key and element.text != "↑↑↑"]

    def country_names(self, code, language):
        return self.names(f"main/{language}.xml", "territory", code)

    def subdivision_names(self, code, language):
        return self.names(f"subdivisions/{language}.xml", "subdivision", code.replace("-", "").lower())

    def language_of(self, country):
        likely = self.elements("supplemental/likelySubtags.xml", "likelySubtag")
        tag = next((element.get("to") for element in likely if element.get("from") == f"und_{country}"), "en")
        return "zh_Hant" if tag.startswith("zh_Hant") else tag.split("_")[0]

    def japanese_city_of(self, zone):
        found = (element.findtext("exemplarCity") for element in self.elements("main/ja.xml", "zone") if element.get("type") == zone)
        return next(found, None)
