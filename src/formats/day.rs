//! A date as people write it.

use chrono::{Datelike, NaiveDate};

const SPELLINGS: [&str; 7] = ["%Y-%m-%d", "%Y.%m.%d", "%Y/%m/%d", "%d.%m.%Y", "%d-%m-%Y", "%d/%m/%Y", "%m/%d/%Y"];

pub fn read_day(text: &str) -> Result<NaiveDate, String> {
    let written = text.replace(char::is_whitespace, "");
    let read = |spelling| NaiveDate::parse_from_str(written.trim_end_matches('.'), spelling).ok();
    let mut days: Vec<NaiveDate> =
        SPELLINGS.into_iter().filter_map(read).filter(|day| (1900..2200).contains(&day.year())).collect();
    days.dedup();
    match days[..] {
        [day] => Ok(day),
        [one, other] => Err(format!("{text} may be {one} or {other}: write the one that is meant")),
        _ => Err(format!("{text} is not a date such as 2027-06-24 or 24.6.2027")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_plain_spelling_is_one_day_and_a_doubtful_one_is_named() {
        for text in ["2027-06-24", "24.6.2027", " 24. 06. 2027.", "2027/6/24", "24/6/2027", "6/24/2027"] {
            assert_eq!(read_day(text).unwrap().to_string(), "2027-06-24", "{text}");
        }
        assert!(read_day("6/7/2027").unwrap_err().contains("2027-07-06 or 2027-06-07"));
        assert!(["24.6.27", "31.6.2027", "", "huomenna"].into_iter().all(|text| read_day(text).is_err()));
    }
}
