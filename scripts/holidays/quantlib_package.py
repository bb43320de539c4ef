"""QuantLib's calendars, under our codes."""

import QuantLib as ql

# Where QuantLib has only a country's exchange, the country is compared with that.
COUNTRIES = {
    "AR": ql.Argentina(),
    "AT": ql.Austria(ql.Austria.Settlement),
    "AU-NSW": ql.Australia(ql.Australia.Settlement),
    "BR": ql.Brazil(ql.Brazil.Settlement),
    "BW": ql.Botswana(),
    "CA": ql.Canada(ql.Canada.Settlement),
    "CH-ZH": ql.Switzerland(),
    "CL": ql.Chile(),
    "CN": ql.China(ql.China.IB),
    "CZ": ql.CzechRepublic(),
    "DE-BY": ql.Germany(ql.Germany.Settlement),
    "DK": ql.Denmark(),
    "FI": ql.Finland(),
    "FR": ql.France(ql.France.Settlement),
    "GB-ENG": ql.UnitedKingdom(ql.UnitedKingdom.Settlement),
    "HK": ql.HongKong(),
    "HR": ql.Croatia(),
    "HU": ql.Hungary(),
    "ID": ql.Indonesia(),
    "IL": ql.Israel(ql.Israel.Settlement),
    "IN": ql.India(),
    "IS": ql.Iceland(),
    "IT": ql.Italy(ql.Italy.Settlement),
    "JP": ql.Japan(),
    "KR": ql.SouthKorea(ql.SouthKorea.Settlement),
    "ME": ql.Montenegro(),
    "MK": ql.NorthMacedonia(),
    "MT": ql.Malta(),
    "MX": ql.Mexico(),
    "MY-14": ql.Malaysia(),
    "NO": ql.Norway(),
    "NZ-WGN": ql.NewZealand(ql.NewZealand.Wellington),
    "PH": ql.Philippines(),
    "PL": ql.Poland(ql.Poland.Settlement),
    "RO": ql.Romania(ql.Romania.Public),
    "RS": ql.Serbia(),
    "RU": ql.Russia(ql.Russia.Settlement),
    "SA": ql.SaudiArabia(),
    "SE": ql.Sweden(),
    "SG": ql.Singapore(),
    "SI": ql.Slovenia(),
    "SK": ql.Slovakia(),
    "TH": ql.Thailand(),
    "TR": ql.Turkey(),
    "TW": ql.Taiwan(),
    "UA": ql.Ukraine(),
    "US": ql.UnitedStates(ql.UnitedStates.Settlement),
    "UZ": ql.Uzbekistan(),
    "ZA": ql.SouthAfrica(),
}

# Markets that exchange_calendars lacks, and the largest, which are worth a second opinion.
MARKETS = {
    "XECB": ql.TARGET(),
    "XETR": ql.Germany(ql.Germany.Xetra),
    "XFED": ql.UnitedStates(ql.UnitedStates.FederalReserve),
    "XJPX": ql.Japan(),
    "XLON": ql.UnitedKingdom(ql.UnitedKingdom.Exchange),
    "XNSE": ql.India(),
    "XNYS": ql.UnitedStates(ql.UnitedStates.NYSE),
    "XSIF": ql.UnitedStates(ql.UnitedStates.GovernmentBond),
}


def business_days(days):
    """Each calendar's business days among `days`."""
    theirs = [ql.Date(day.day, day.month, day.year) for day in days]
    return {
        code: {day for day, same in zip(days, theirs) if calendar.isBusinessDay(same)}
        for code, calendar in (COUNTRIES | MARKETS).items()
    }
