//! Strands, and the topics that `kinds` lists for a mode, by the Standards and Testing Agency's content domain references.

/// The topic of a puzzle that needs logic and little arithmetic. It suits every year of its mode.
pub const REASONING: &str = "reasoning";

/// A heading that a teacher plans a lesson under.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Strand {
    PlaceValue,
    AddSubtract,
    MissingNumbers,
    Tables,
    MultiplyDivide,
    Properties,
    Fractions,
    Decimals,
    Ratio,
    Measures,
    MoneyAndTime,
    Position,
    Statistics,
    Algebra,
    Reasoning,
}

impl Strand {
    pub fn name(self) -> &'static str {
        match self {
            Self::PlaceValue => "Place value",
            Self::MultiplyDivide => "Multiply and divide",
            Self::MoneyAndTime => "Money and time",
            Self::AddSubtract => "Add and subtract",
            Self::MissingNumbers => "Missing numbers",
            Self::Tables => "Times tables",
            Self::Properties => "Number properties",
            Self::Fractions => "Fractions",
            Self::Decimals => "Decimals and percentages",
            Self::Ratio => "Ratio",
            Self::Measures => "Measures",
            Self::Position => "Shape and position",
            Self::Statistics => "Statistics",
            Self::Algebra => "Algebra",
            Self::Reasoning => "Reasoning",
        }
    }
}

#[derive(Debug)]
pub struct Topic {
    pub code: &'static str,
    /// `None` for a topic that belongs to no one year.
    pub year: Option<u8>,
    pub strand: Strand,
}

impl Topic {
    pub fn find(code: &str) -> Option<&'static Self> {
        TOPICS.iter().find(|topic| topic.code == code)
    }
}

const fn topic(year: u8, code: &'static str, strand: Strand) -> Topic {
    Topic { code, year: Some(year), strand }
}

pub static TOPICS: &[Topic] = &[
    topic(2, "Y2 place value", Strand::PlaceValue), // tens and ones
    topic(3, "3N3", Strand::PlaceValue),            // place value to 1,000
    topic(4, "4N3a", Strand::PlaceValue),           // place value to 10,000
    topic(5, "5N3a", Strand::PlaceValue),           // place value of large numbers
    topic(4, "4N4b", Strand::PlaceValue),           // rounding
    topic(5, "5N4", Strand::PlaceValue),            // rounding
    topic(6, "6N4", Strand::PlaceValue),            // rounding
    topic(3, "Y3 Roman numerals", Strand::PlaceValue), // Roman numerals to XII
    topic(4, "4N3b", Strand::PlaceValue),           // Roman numerals to C
    topic(5, "5N3b", Strand::PlaceValue),           // Roman numerals to M
    topic(4, "4N5", Strand::PlaceValue),            // negative numbers
    topic(5, "5N5", Strand::PlaceValue),            // negative numbers
    topic(6, "6N5", Strand::PlaceValue),            // negative numbers
    topic(1, "Y1 add and subtract", Strand::AddSubtract), // add and subtract to 20
    topic(2, "Y2 add and subtract", Strand::AddSubtract), // add and subtract to 100
    topic(3, "3C1", Strand::AddSubtract),           // add and subtract mentally
    topic(3, "3C2", Strand::AddSubtract),           // add and subtract three digits
    topic(4, "4C2", Strand::AddSubtract),           // add and subtract four digits
    topic(5, "5C2", Strand::AddSubtract),           // add and subtract large numbers
    topic(6, "6C4", Strand::AddSubtract),           // add and subtract in several steps
    topic(1, "Y1 missing numbers", Strand::MissingNumbers), // missing numbers to 20
    topic(2, "Y2 missing numbers", Strand::MissingNumbers), // missing numbers to 100
    topic(3, "3C3", Strand::MissingNumbers),        // inverse operations
    topic(3, "3C4", Strand::MissingNumbers),        // missing numbers
    topic(4, "4C3", Strand::MissingNumbers),        // inverse operations
    topic(2, "Y2 tables", Strand::Tables),          // the 2, 5 and 10 times tables
    topic(3, "3C6", Strand::Tables),                // the 3, 4 and 8 times tables
    topic(4, "4C6a", Strand::Tables),               // tables to 12 × 12
    topic(4, "4C7", Strand::MultiplyDivide),        // short multiplication
    topic(5, "5C7a", Strand::MultiplyDivide),       // multiply larger numbers
    topic(6, "6C7a", Strand::MultiplyDivide),       // long multiplication and division
    topic(4, "Y4 remainders", Strand::MultiplyDivide), // remainders
    topic(5, "5C7b", Strand::MultiplyDivide),       // remainders
    topic(6, "6C7b", Strand::MultiplyDivide),       // remainders
    topic(4, "4F9", Strand::MultiplyDivide),        // multiply and divide by 10 and 100
    topic(5, "5C6b", Strand::MultiplyDivide),       // multiply and divide by 10, 100 and 1,000
    topic(6, "6F9a", Strand::MultiplyDivide),       // multiply and divide by 10, 100 and 1,000
    topic(6, "6C9", Strand::MultiplyDivide),        // order of operations
    topic(1, "Y1 odd and even", Strand::Properties), // odd, even and counting in steps
    topic(2, "Y2 odd and even", Strand::Properties), // odd, even and counting in steps
    topic(1, "Y1 compare", Strand::Properties),     // more and less, to 20
    topic(2, "Y2 compare", Strand::Properties),     // more and less, to 100
    topic(4, "4C6c", Strand::Properties),           // factor pairs
    topic(5, "5C5a", Strand::Properties),           // multiples and factors
    topic(5, "5C5c", Strand::Properties),           // primes
    topic(5, "5C5d", Strand::Properties),           // squares and cubes
    topic(6, "6C5", Strand::Properties),            // common factors, multiples and primes
    topic(2, "Y2 fractions", Strand::Fractions),    // halves, thirds and quarters of amounts
    topic(3, "3F1b", Strand::Fractions),            // fractions of amounts
    topic(3, "3F2", Strand::Fractions),             // equivalent fractions
    topic(3, "3F3", Strand::Fractions),             // compare fractions
    topic(3, "3F4", Strand::Fractions),             // add and subtract fractions
    topic(4, "4F2", Strand::Fractions),             // equivalent fractions
    topic(4, "4F4", Strand::Fractions),             // add and subtract fractions
    topic(4, "4F10a", Strand::Fractions),           // fractions of quantities
    topic(5, "5F2a", Strand::Fractions),            // mixed and improper fractions
    topic(5, "5F2b", Strand::Fractions),            // equivalent fractions
    topic(5, "5F3", Strand::Fractions),             // compare fractions
    topic(5, "5F4", Strand::Fractions),             // add and subtract related fractions
    topic(6, "6F3", Strand::Fractions),             // compare fractions
    topic(6, "6F4", Strand::Fractions),             // add and subtract any fractions
    topic(4, "4F6a", Strand::Decimals),             // halves and quarters as decimals
    topic(4, "4F6b", Strand::Decimals),             // tenths and hundredths as decimals
    topic(4, "Y4 decimals", Strand::Decimals),      // add and subtract decimals
    topic(6, "Y6 decimals", Strand::Decimals),      // add and subtract decimals
    topic(4, "4F10b", Strand::Decimals),            // money
    topic(5, "5F6a", Strand::Decimals),             // decimals as fractions
    topic(5, "5F10", Strand::Decimals),             // problems with decimals
    topic(5, "5F11", Strand::Decimals),             // percentages
    topic(5, "5F12", Strand::Decimals),             // percentage equivalents
    topic(6, "6F11", Strand::Decimals),             // fractions, decimals and percentages
    topic(6, "6R2", Strand::Decimals),              // percentages of amounts
    topic(6, "6R1", Strand::Ratio),                 // relative sizes
    topic(6, "6R3", Strand::Ratio),                 // scale factors
    topic(6, "6R4", Strand::Ratio),                 // unequal sharing
    topic(3, "3M7", Strand::Measures),              // perimeter
    topic(4, "4M5", Strand::Measures),              // convert units
    topic(4, "4M7a", Strand::Measures),             // perimeter
    topic(4, "4M7b", Strand::Measures),             // area
    topic(5, "5M5", Strand::Measures),              // convert units
    topic(5, "5M7a", Strand::Measures),             // perimeter
    topic(5, "5M7b", Strand::Measures),             // area
    topic(6, "6M5", Strand::Measures),              // convert units
    topic(6, "6M7a", Strand::Measures),             // area and perimeter
    topic(1, "Y1 coins", Strand::MoneyAndTime),     // coins
    topic(2, "Y2 coins", Strand::MoneyAndTime),     // coins
    topic(3, "3M9a", Strand::MoneyAndTime),         // money
    topic(1, "Y1 time", Strand::MoneyAndTime),      // o'clock and half past
    topic(2, "Y2 time", Strand::MoneyAndTime),      // time to five minutes
    topic(3, "3M4a", Strand::MoneyAndTime),         // tell the time
    topic(4, "4M4b", Strand::MoneyAndTime),         // the 24-hour clock
    topic(5, "5M4", Strand::MoneyAndTime),          // durations
    topic(5, "5G4b", Strand::Position),             // angles
    topic(6, "6G4b", Strand::Position),             // angles
    topic(2, "Y2 symmetry", Strand::Position),      // line symmetry
    topic(4, "4G2c", Strand::Position),             // symmetry
    topic(4, "4P2", Strand::Position),              // translation
    topic(4, "4P3a", Strand::Position),             // coordinates
    topic(4, "4P3b", Strand::Position),             // plot points
    topic(5, "5P2", Strand::Position),              // reflection and translation
    topic(6, "6P2", Strand::Position),              // reflection and translation
    topic(6, "6P3", Strand::Position),              // four quadrants
    topic(2, "Y2 pictograms", Strand::Statistics),  // read pictograms
    topic(3, "3S1", Strand::Statistics),            // read charts
    topic(3, "3S2", Strand::Statistics),            // questions about charts
    topic(4, "4S1", Strand::Statistics),            // read charts
    topic(4, "4S2", Strand::Statistics),            // sums and differences in charts
    topic(5, "5S2", Strand::Statistics),            // line graphs
    topic(6, "6S1", Strand::Statistics),            // line graphs
    topic(6, "6S3", Strand::Statistics),            // the mean
    topic(6, "6A1", Strand::Algebra),               // missing numbers as letters
    topic(6, "6A2", Strand::Algebra),               // formulae
    topic(6, "6A3", Strand::Algebra),               // sequences
    topic(6, "6A4", Strand::Algebra),               // two unknowns
    topic(6, "6A5", Strand::Algebra),               // list the possibilities
    Topic { code: REASONING, year: None, strand: Strand::Reasoning },
];
