// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/package/vector.rs.tera

//! What the loops need of an ISA's vectors, and of a kernel's arithmetic. Every function here needs that ISA.

/// The vectors of one ISA and type of lane.
pub trait Lanes {
    /// One lane.
    type Lane: Copy;
    /// `LANES` of them, in order.
    type V: Copy;
    /// A truth value for each.
    type M: Copy;
    const LANES: usize;
    /// Whether a part of a vector is as cheap to load as a whole one.
    const HAS_MASKS: bool;

    /// A number in every lane.
    unsafe fn splat(count: usize) -> Self::V;
    /// `first`, `first + 1` and so on.
    unsafe fn count_from<const N: usize>(first: usize) -> Many<Self, N>;
    /// The first `count ≤ LANES` lanes of one vector, and the rest of another.
    unsafe fn splice(count: usize, first: Self::V, rest: Self::V) -> Self::V;
    unsafe fn any(mask: Self::M) -> bool;
    unsafe fn select(mask: Self::M, a: Self::V, b: Self::V) -> Self::V;
}

/// `N` interleaved vectors.
pub type Many<L, const N: usize> = [<L as Lanes>::V; N];
/// One vector, as the primitives take it.
pub type One<L> = Many<L, 1>;

/// Lanes that elements of type `T` are read into, at any alignment.
pub trait Read<T>: Lanes {
    /// Reads `N · LANES` elements.
    unsafe fn load<const N: usize>(from: *const T) -> Many<Self, N>;
    /// Reads `1 ≤ count ≤ LANES` elements, and sets the other lanes to zero.
    unsafe fn load_part(from: *const T, count: usize) -> Self::V;
    /// Reads one element into every lane.
    unsafe fn broadcast(from: *const T) -> Self::V;
}

/// Lanes that are rounded to `T` and written.
pub trait Written<T>: Read<T> {
    /// Writes `N · LANES` elements.
    unsafe fn store<const N: usize>(to: *mut T, a: Many<Self, N>);
    /// Writes the first `count ≤ LANES` lanes.
    unsafe fn store_part(to: *mut T, count: usize, a: Self::V);
}

/// Traced arithmetic, from `K` values to `R`, on any number of interleaved vectors.
pub trait Body<const K: usize, const R: usize> {
    type Lanes: Lanes;
    const HAS_SLOW_PATH: bool = false;

    unsafe fn of<const N: usize>(inputs: [Many<Self::Lanes, N>; K]) -> [Many<Self::Lanes, N>; R];
}

/// Replaces the rare lanes of each result by a body's. `inputs` has all the vectors of each input in turn.
#[inline(always)]
pub unsafe fn blend<L: Lanes, B: Body<K, 1, Lanes = L>, const K: usize>(results: &mut [L::V], rare: &[L::M], inputs: &[L::V]) {
    let (count, mut u) = (results.len(), 0);
    // SAFETY: the caller vouches for the ISA, and for a mask and `K` inputs for each result.
    unsafe {
        while u < count {
            let rare = *rare.as_ptr().add(u);
            if L::any(rare) {
                let [[slow]] = B::of(strided(inputs.as_ptr().add(u).cast(), count));
                results[u] = L::select(rare, slow, results[u]);
            }
            u += 1;
        }
    }
}

/// `K` values that lie `stride` apart.
#[inline]
unsafe fn strided<T: Copy, const K: usize>(from: *const T, stride: usize) -> [T; K] {
    // SAFETY: the caller vouches for them.
    core::array::from_fn(|k| unsafe { *from.add(k * stride) })
}
