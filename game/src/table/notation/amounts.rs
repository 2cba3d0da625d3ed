//! Credits as JSON numbers.

use std::ops::RangeBounds;

use serde_json::Number;

use crate::table::Credits;

/// Far more than a lifetime of play can reach, and far less than would overflow.
pub const LARGEST_NUMBER: u64 = 100_000_000_000_000;

/// `990`, or `992.5`. Up to 15 digits, a float prints as exactly that decimal.
pub fn json_number(credits: Credits) -> Number {
    let with_tenths = Number::from_f64(credits.to_f64()).filter(|_| credits.tenths() % 10 != 0);
    with_tenths.unwrap_or(Number::from(credits.tenths() / 10))
}

/// The amount, if it is a whole number of tenths within `range`, and not too large.
pub fn read_credits(number: &Number, range: impl RangeBounds<Credits>) -> Option<Credits> {
    let number = number.as_f64().filter(|number| number.abs() <= LARGEST_NUMBER as f64)?;
    let credits = Credits::from_tenths((number * 10.0).round() as i64);
    (credits.to_f64() == number && range.contains(&credits)).then_some(credits)
}
