//! The hand-written WGSL functions, of which a shader gets only those that it calls.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::code::tokens;

/// Blank lines part the functions, and each calls only those before it.
const FILES: [&str; 12] = [
    include_str!("basics.wgsl"),
    include_str!("int64.wgsl"),
    include_str!("halves.wgsl"),
    include_str!("elementary.wgsl"),
    include_str!("float64.wgsl"),
    include_str!("elementary64.wgsl"),
    include_str!("scan.wgsl"),
    include_str!("sort.wgsl"),
    include_str!("scatter.wgsl"),
    include_str!("fft.wgsl"),
    include_str!("attention.wgsl"),
    include_str!("collect.wgsl"),
];

/// Something that a driver's arithmetic may get wrong, and that slower functions can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workaround {
    /// The compiler assumes that no result is NaN or infinite.
    FastMath,
    /// Comparisons, `max` or `min` are wrong for infinities.
    Comparisons,
    /// A division is wrong for zeros or infinities.
    Division,
    /// The root of zero or of a subnormal number is NaN.
    Roots,
    /// Numbers are not rounded to the nearest, with ties to even.
    Rounding,
}

impl Workaround {
    pub const ALL: [Workaround; 5] =
        [Self::FastMath, Self::Comparisons, Self::Division, Self::Roots, Self::Rounding];

    /// Its name in a report, and the functions that it takes from `workarounds.wgsl`.
    fn entry(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::FastMath => ("fast math", &["magnitude_bits"]),
            Self::Comparisons => {
                ("comparisons", &["eq_f32", "lt_f32", "le_f32", "max_f32", "min_f32"])
            }
            Self::Division => ("division", &["div_f32"]),
            Self::Roots => ("square roots", &["finite_root"]),
            Self::Rounding => ("rounding", &["nearest_whole", "f32_from_u32", "f32_from_i32"]),
        }
    }
}

/// A set of workarounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Workarounds(u8);

impl Workarounds {
    pub fn iter(self) -> impl Iterator<Item = Workaround> {
        Workaround::ALL.into_iter().filter(move |&it| self.0 & 1 << it as u8 != 0)
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.iter().map(|it| it.entry().0)
    }

    /// The text that takes the place of a function's, if any.
    fn substitute(self, name: &str) -> Option<&'static String> {
        self.iter().find(|it| it.entry().1.contains(&name))?;
        SUBSTITUTES.iter().find(|(known, _)| known == name).map(|(_, text)| text)
    }
}

impl FromIterator<Workaround> for Workarounds {
    fn from_iter<I: IntoIterator<Item = Workaround>>(all: I) -> Workarounds {
        Workarounds(all.into_iter().fold(0, |bits, it| bits | 1 << it as u8))
    }
}

/// The name and the text of each function.
type Functions = LazyLock<Vec<(String, String)>>;

static FUNCTIONS: Functions = LazyLock::new(|| functions(&FILES.join("\n")));
static SUBSTITUTES: Functions = LazyLock::new(|| functions(include_str!("workarounds.wgsl")));

fn functions(text: &str) -> Vec<(String, String)> {
    let function = |paragraph: &str| {
        let head = paragraph.lines().find_map(|line| line.strip_prefix("fn "))?;
        Some((tokens(head).next()?.to_owned(), format!("{}\n\n", paragraph.trim())))
    };
    // A checkout may have changed the line ends.
    text.replace('\r', "").split("\n\n").filter_map(function).collect()
}

/// The functions that `code` calls, directly or not.
pub fn called_by(code: &str, workarounds: Workarounds) -> String {
    let mut names: FxHashSet<&str> = tokens(code).collect();
    let mut called = Vec::new();
    for (name, text) in FUNCTIONS.iter().rev() {
        if names.contains(name.as_str()) {
            let text = workarounds.substitute(name).unwrap_or(text);
            names.extend(text.lines().filter(|line| !line.starts_with("//")).flat_map(tokens));
            called.push(text.as_str());
        }
    }
    called.into_iter().rev().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two of one name would meet in the first shader that calls either.
    #[test]
    fn each_function_has_a_name_of_its_own() {
        let mut names = FxHashSet::default();
        FUNCTIONS.iter().for_each(|(name, _)| assert!(names.insert(name), "{name}"));
    }
}
