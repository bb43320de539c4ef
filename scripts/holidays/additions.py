"""What the `holidays` package and zone.tab do not say."""

from calendar import FRIDAY, SATURDAY

_MARKETS_BY_ZONE = {
    "Africa/Johannesburg": "XJSE",
    "America/Argentina/Buenos_Aires": "XBUE",
    "America/Bogota": "XBOG",
    "America/Chicago": "XCME",
    "America/Mexico_City": "XMEX",
    "America/New_York": "XFED XNAS XNYS XSIF",
    "America/Sao_Paulo": "BVMF",
    "America/Toronto": "XTSE",
    "Asia/Bangkok": "XBKK",
    "Asia/Dubai": "XDFM",
    "Asia/Ho_Chi_Minh": "XSTC",
    "Asia/Hong_Kong": "XHKG",
    "Asia/Jakarta": "XIDX",
    "Asia/Karachi": "XKAR",
    "Asia/Kolkata": "XBOM XNSE",
    "Asia/Kuala_Lumpur": "XKLS",
    "Asia/Manila": "XPHS",
    "Asia/Muscat": "XMUS",
    "Asia/Qatar": "DSMD",
    "Asia/Riyadh": "XSAU",
    "Asia/Seoul": "XKRX",
    "Asia/Shanghai": "XSHE XSHG",
    "Asia/Singapore": "XSES",
    "Asia/Taipei": "XTAI",
    "Asia/Tokyo": "XJPX",
    "Atlantic/Reykjavik": "XICE",
    "Australia/Sydney": "XASX",
    "Europe/Amsterdam": "ENX XAMS",
    "Europe/Athens": "XATH",
    "Europe/Berlin": "XECB XETR",
    "Europe/Brussels": "XBRU",
    "Europe/Budapest": "XBUD",
    "Europe/Copenhagen": "XCSE",
    "Europe/Dublin": "XDUB",
    "Europe/Helsinki": "XHEL",
    "Europe/Istanbul": "XIST",
    "Europe/Lisbon": "XLIS",
    "Europe/Ljubljana": "XLJU",
    "Europe/London": "IFEU XLON",
    "Europe/Madrid": "XMAD",
    "Europe/Oslo": "XOSL",
    "Europe/Paris": "XPAR",
    "Europe/Prague": "XPRA",
    "Europe/Rome": "XMIL",
    "Europe/Stockholm": "XSTO",
    "Europe/Tallinn": "XTAL",
    "Europe/Vienna": "XWBO",
    "Europe/Warsaw": "XWAR",
    "Europe/Zagreb": "XZAG",
    "Europe/Zurich": "XSWX",
    "Pacific/Auckland": "XNZE",
}

# For markets, and for the countries that zone.tab leaves out: Kosovo and two uninhabited territories.
ZONES = {code: zone for zone, codes in _MARKETS_BY_ZONE.items() for code in codes.split()} | {
    "XK": "Europe/Belgrade",
    "BV": "UTC",
    "HM": "UTC",
}

# The package leaves Libya on its default of Saturday and Sunday. This is Unicode CLDR's weekend.
WEEKENDS = {"LY": {FRIDAY, SATURDAY}}

# Where the package has no name, or one that few would know.
NAMES = {
    "XAMS": "Euronext Amsterdam",
    "XATH": "Euronext Athens",
    "XBRU": "Euronext Brussels",
    "XDUB": "Euronext Dublin",
    "XETR": "Xetra and Frankfurt Stock Exchange",
    "XLIS": "Euronext Lisbon",
    "XMIL": "Euronext Milan",
    "XNAS": "Nasdaq",
    "XOSL": "Euronext Oslo",
    "XPAR": "Euronext Paris",
}

JAPANESE_NAMES = {"JP", "XJPX"}

# Further words from which to suggest a code.
ALIASES = {
    "AE": ["UAE"],
    "AU": ["オーストラリア"],
    "CA": ["カナダ"],
    "CN": ["中国"],
    "DE": ["ドイツ"],
    "FR": ["フランス"],
    "GB": ["Great Britain", "Britain", "イギリス", "英国"],
    "HK": ["香港"],
    "IN": ["インド"],
    "JP": ["日本"],
    "KR": ["Korea", "韓国"],
    "SG": ["シンガポール"],
    "TH": ["タイ"],
    "TW": ["台湾"],
    "US": ["United States", "America", "アメリカ", "米国"],
    "VN": ["ベトナム"],
    "XECB": ["TARGET"],
    "XJPX": ["XTKS", "Tokyo Stock Exchange", "東証", "東京証券取引所"],
}
