//! The means that the docs give. Each is of one type, f32 or f64, and beside SIMD code alone.

use ukernel_tests::Format::{self, F32, F64};
use ukernel_tests::Tier;

use super::trial::{Against, Line};
use crate::report::{geometric_mean, ratio, table};

/// The functions that most vector libraries have.
pub const CORE: [&str; 11] =
    ["erf", "erfc", "exp", "exp2", "expm1", "log", "log2", "log1p", "sin", "cos", "tanh"];

/// The others that SVML has.
pub const FURTHER: [&str; 18] = [
    "tan", "asin", "acos", "atan", "sin_cos", "sin_pi", "cos_pi", "sinh", "cosh", "asinh", "acosh", "atanh",
    "exp10", "cbrt", "hypot", "ndtr", "ndtri", "erfinv",
];

const ACTIVATIONS: [&str; 8] =
    ["tanh", "sigmoid", "silu", "gelu", "gelu_tanh", "softplus", "elu", "hardswish"];

const INEXACT: [&str; 2] = ["XNNPACK", "Eigen"];

/// Some approximated kernels, and whom they are compared with.
#[derive(Clone, Copy)]
struct Group {
    title: &'static str,
    /// All, if this is empty.
    ops: &'static [&'static str],
    isa: &'static str,
    tier: Tier,
    peer: (&'static str, Against),
}

impl Group {
    fn holds(self, line: &Line, element: Format) -> bool {
        (line.isa, line.tier, line.element) == (self.isa, self.tier, element)
            && line.approximate()
            && (self.ops.is_empty() || self.ops.contains(&&*line.op))
    }

    /// The kernels, their mean and their worst ratio, and the peer; or nothing if no peer took part.
    fn row(self, lines: &[Line], element: Format) -> Option<Vec<String>> {
        let members = lines.iter().filter(|line| self.holds(line, element));
        let ratios: Vec<_> =
            members.filter_map(|line| Some((line.ratio(self.peer.1.peer(line)?), &line.op))).collect();
        let (least, worst) = ratios.iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
        let mean = geometric_mean(&ratios.iter().map(|(ratio, _)| *ratio).collect::<Vec<_>>());
        Some(vec![
            format!("{element}: {} {}", ratios.len(), self.title),
            format!("{} (worst: `{worst}`, {})", ratio(mean), ratio(*least)),
            self.peer.0.into(),
        ])
    }
}

/// The rows for the README, and the table of all means.
pub fn means(lines: &[Line]) -> (Vec<Vec<String>>, String) {
    let all = Group {
        title: "functions",
        ops: &[],
        isa: ukernel::select().name(),
        tier: Tier::Default,
        peer: ("The fastest SIMD peer within 1 ULP", Against::SimdBound),
    };
    let core = Group {
        title: "core functions",
        ops: &CORE,
        peer: ("Intel SVML HA", Against::Named(&["SVML HA"])),
        ..all
    };
    let further = Group { title: "further functions", ops: &FURTHER, ..core };
    let peer = ("The faster of XNNPACK and Eigen, at any error", Against::Named(&INEXACT));
    let activations = Group { title: "activations", ops: &ACTIVATIONS, peer, ..all };
    let fast_activations = Group { title: "activations, fast tier", tier: Tier::Fast, ..activations };
    let peer = ("The fastest SIMD peer within 4 ULP", Against::SimdBound);
    let fast = Group { title: "functions, fast tier", tier: Tier::Fast, peer, ..all };
    let avx2 = Group { title: "functions on AVX2", isa: "avx2", ..all };
    let fast_avx2 = Group { title: "functions on AVX2, fast tier", isa: "avx2", ..fast };

    let rows = |groups: &[Group], elements: &[Format]| -> Vec<_> {
        groups
            .iter()
            .flat_map(|group| elements.iter().filter_map(|&element| group.row(lines, element)))
            .collect()
    };
    let activations = rows(&[activations, fast_activations], &[F32]);
    let [headline, whole] = [&[core, further, avx2][..], &[core, further, all, fast, avx2, fast_avx2]]
        .map(|groups| [rows(groups, &[F32, F64]), activations.clone()].concat());
    (headline, table(&["Kernels", "Geometric mean", "Beside"], whole))
}

/// Both tiers of each f32 activation beside each inexact library that has it.
pub fn activations(lines: &[Line]) -> String {
    let row = |op: &str, library| {
        let [default, fast] = [Tier::Default, Tier::Fast].map(|tier| {
            let wanted = (op, F32, ukernel::select().name(), tier);
            let line = lines.iter().find(|line| (&*line.op, line.element, line.isa, line.tier) == wanted)?;
            let peer = line.peers.iter().find(|peer| peer.name.starts_with(library))?;
            Some((ratio(line.ratio(peer)), peer.ulp.show(Tier::Default)))
        });
        let ((default, error), (fast, _)) = default.zip(fast)?;
        Some(vec![op.into(), String::from(library), error, default, fast])
    };
    let rows = ACTIVATIONS
        .into_iter()
        .flat_map(|op| INEXACT.into_iter().filter_map(move |library| row(op, library)));
    table(&["f32", "Peer", "Its error, ULP", "Default tier", "Fast tier"], rows)
}
