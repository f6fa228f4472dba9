//! The choices among algorithms that a definition reads.

/// The methods that a kernel is built with. An ISA's own profile uses all that it is good at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Profile {
    /// Whether products are fused with sums.
    pub fma: bool,
    /// The most f32 and f64 entries of a table in registers. Larger tables are read from memory.
    pub lookup: [usize; 2],
    /// Whether exponents are taken and applied by instructions for that.
    pub exponent_ops: bool,
    /// Whether reciprocals and roots start from an estimate.
    pub estimates: bool,
    /// How polynomials are evaluated.
    pub scheme: Scheme,
    /// The entries of a range reduction's table, if not as many as suit the ISA.
    pub table: Option<usize>,
    /// The pieces of a piecewise polynomial, likewise.
    pub pieces: Option<usize>,
    /// The half bits of accuracy that polynomials give up, for a lower degree.
    pub loose: usize,
    /// Whether unusual exponents take a slow path, if not where that is usually cheaper.
    pub guarded: Option<bool>,
    /// Whether the compiler is held to the order in which the FMAs are interleaved. That changes no result.
    pub in_order: bool,
}

/// What some primitives need, and not every ISA has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Capability {
    /// A fused multiply-add.
    Fma,
    /// Instructions that take and apply exponents.
    ExponentOps,
    /// Estimates of reciprocals and roots.
    Estimates,
}

/// An order in which to evaluate a polynomial.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scheme {
    /// One chain, with the fewest operations.
    Horner,
    /// Two chains in the square, with about half the latency.
    EvenOdd,
}

impl Profile {
    /// What every ISA can do.
    pub const PLAIN: Profile = Profile {
        fma: false,
        lookup: [0, 0],
        exponent_ops: false,
        estimates: false,
        scheme: Scheme::Horner,
        table: None,
        pieces: None,
        loose: 0,
        guarded: None,
        in_order: false,
    };

    /// Whether primitives that need a capability may be used.
    pub fn allows(self, capability: Capability) -> bool {
        match capability {
            Capability::Fma => self.fma,
            Capability::ExponentOps => self.exponent_ops,
            Capability::Estimates => self.estimates,
        }
    }

    /// The profile with one word of the tuning file applied. No word asks for more than it had.
    pub(super) fn with(self, word: &str) -> Result<Profile, String> {
        let (word, number) =
            word.split_once('=').map_or((word, None), |(word, n)| (word, n.parse::<usize>().ok()));
        let size = number.filter(|size| size.is_power_of_two() && *size <= 256);
        Ok(match (word, number) {
            ("no-fma", None) => Profile { fma: false, ..self },
            ("no-exponent-ops", None) => Profile { exponent_ops: false, ..self },
            ("no-estimates", None) => Profile { estimates: false, ..self },
            ("even-odd", None) => Profile { scheme: Scheme::EvenOdd, ..self },
            ("in-memory", None) => Profile { lookup: [0, 0], ..self },
            ("in-order", None) => Profile { in_order: true, ..self },
            ("guarded" | "unguarded", None) => Profile { guarded: Some(word == "guarded"), ..self },
            ("table", _) if size.is_some() => Profile { table: size, ..self },
            ("pieces", _) if size >= Some(8) => Profile { pieces: size, ..self },
            ("loose", Some(loose @ ..=8)) => Profile { loose, ..self },
            _ => {
                let known = "no-fma, no-exponent-ops, no-estimates, even-odd, in-memory, in-order, guarded, unguarded, \
                    table= and pieces= with a power of two up to 256, and loose= with up to 8";
                return Err(format!("{word:?} is none of {known}"));
            }
        })
    }
}
