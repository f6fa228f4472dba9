//! Piecewise polynomials, with as many pieces as the ISA can look up cheaply.
//!
//! Each piece is centred where the function's value is all but exactly a float, so that
//! `base + r · slope` has one rounding of full size. The others shrink with `|r · slope / base|`.

use super::bits::{fraction_bits, rounder};
use super::exponential::Exp;
use super::polynomial::evaluate;
use super::wide::Wide;
use crate::trace::coefficients::{Expansion, Fit, Layout, Request};
use crate::trace::{I, V, select, target};

/// A function on `[0, end]`.
pub struct Piecewise<'a> {
    /// The name of its tables.
    pub label: &'static str,
    /// The function of `x`.
    pub formula: &'a str,
    /// What errors are relative to, if not the function.
    pub scale: Option<&'a str>,
    /// The end of the domain.
    pub end: f64,
    /// How many widths the pieces have, each twice the last. A power of two.
    pub widths: usize,
    /// With room for fewer pieces in registers, the table goes to memory.
    pub min_pieces: usize,
    /// Whether the function starts like `x`.
    pub near_identity: bool,
    /// Whether it will be multiplied by an exponential, and so must leave room for more errors.
    pub is_factor: bool,
    /// Whether the first piece is expanded about 0, and not about its middle.
    pub exact_at_zero: bool,
    /// Accuracy wanted beyond the tier's.
    pub extra_bits: f64,
}

/// The defaults, for struct update syntax.
pub const PIECEWISE: Piecewise = Piecewise {
    label: "",
    formula: "",
    scale: None,
    end: 1.0,
    widths: 1,
    min_pieces: 8,
    near_identity: false,
    is_factor: false,
    exact_at_zero: true,
    extra_bits: 0.0,
};

/// A function's value as `base + r · slope`.
#[derive(Clone, Copy)]
pub struct Local {
    pub base: Wide,
    pub r: V,
    pub slope: V,
}

impl Local {
    /// The nearest float.
    pub fn value(self) -> V {
        match self.base.lo {
            None => self.r.mul_add(self.slope, self.base.hi),
            Some(_) => self.wide().value(),
        }
    }

    /// The value before its last rounding.
    pub fn wide(self) -> Wide {
        if target().roomy() { self.value().into() } else { self.base.plus_product(self.r, self.slope) }
    }

    /// The value times an exponential, whose head may have been scaled.
    pub fn times(self, exp: &Exp, head: V) -> V {
        if target().careful() {
            return self.times_one_plus(exp.rest()).times(head);
        }
        let value = self.value();
        value.mul_add(exp.rest(), value) * head
    }

    /// The value times `1 + small`.
    pub fn times_one_plus(self, small: V) -> Wide {
        let value = self.r.mul_add(self.slope, self.base.hi).named("value");
        if target().roomy() {
            return value.mul_add(small, value).into();
        }
        self.base.plus_product(value, small).plus_product(self.r, self.slope)
    }
}

impl Piecewise<'_> {
    /// Its value at `x`, which is in the domain or NaN.
    #[track_caller]
    pub fn at(&self, x: impl Into<Wide>) -> Local {
        let x = x.into();
        let (layout, index) = self.layout(x.value());
        self.in_pieces(x, layout, index)
    }

    /// Likewise with the caller's pieces, and the index of the one that holds `x`.
    #[track_caller]
    pub fn in_pieces(&self, x: Wide, layout: Layout, index: I) -> Local {
        let target = target();
        let expansion = match () {
            _ if target.roomy() => Expansion::Plain,
            _ if target.careful() && self.near_identity => Expansion::NearIdentity,
            _ if self.exact_at_zero => Expansion::Centred,
            _ => Expansion::AllCentred,
        };
        let fit = Fit {
            formula: self.formula.into(),
            scale: self.scale.map(Into::into),
            layout,
            expansion,
            precision: target.precision,
            bits: target.bits() + self.extra_bits,
        };
        let mut rows = Request::Fit(fit).rows();
        // The pieces near 0 need `r` as their base. A maximum picks it if it is below all the others.
        let below_base = |(row, (_, end)): (&Vec<f64>, (f64, f64))| row[0] == 0.0 || end - row[0] < row[1];
        let base_is_max = rows.iter().zip(layout.pieces()).all(below_base);
        if expansion == Expansion::Plain {
            rows.iter_mut().for_each(|row| _ = row.remove(0));
        }
        let mut columns = index.row_of(self.label, &rows);
        let r = if expansion == Expansion::Plain {
            x.value()
        } else {
            Wide { hi: x.hi - columns.remove(0), ..x }.value().named("r")
        };
        let base = match expansion {
            Expansion::NearIdentity if base_is_max => r.at_least(columns[0]),
            Expansion::NearIdentity => select(columns[0].eq(0.0), r, columns[0]),
            _ => columns[0],
        };
        if self.is_factor && target.careful() && rows.len() <= target.precision.pick(8, 16) {
            // Such wide pieces change so much that the linear term's rounding must be kept too.
            let base = Wide::product_sum(r, columns[1], base);
            return Local { base, r: (r * r).named("square"), slope: evaluate(r, &columns[2..]) };
        }
        Local { base: base.named("base").into(), r, slope: evaluate(r, &columns[1..]) }
    }

    /// The odd function `x · f(|x|)`, constant past the end. For a 16-bit result, which has room for
    /// the product's rounding, this takes a degree less than a fit of the whole.
    #[track_caller]
    pub fn times_x(&self, x: V) -> V {
        let x = x.clamp(-self.end, self.end).named("inside");
        x * self.at(x.abs().named("a")).value()
    }

    /// The pieces, and the index of the one that holds `x`.
    fn layout(&self, x: V) -> (Layout, I) {
        let target = target();
        let count = target.profile.pieces.unwrap_or(match target.lookup_entries() {
            entries if entries >= self.min_pieces => entries,
            _ => target.precision.pick(32, target.by_range(64, 256)),
        });
        // A little short, so that rounding cannot push `end` past the last piece.
        let per_unit = |span: f64| f64::from((span * 0.9999 / self.end) as f32);
        if self.widths == 1 {
            let factor = per_unit(count as f64 - 0.5);
            return (Layout::Even { count, factor }, x.mul_add(factor, rounder(1)).to_bits());
        }
        let widths = self.widths.min(count);
        let (per_binade, factor) = (count / widths, per_unit(f64::from((2 << widths) - 2)));
        let index = x.mul_add(factor, 2.0).to_bits() >> (fraction_bits() - per_binade.ilog2());
        (Layout::Doubling { count, per_binade, factor }, index)
    }
}
