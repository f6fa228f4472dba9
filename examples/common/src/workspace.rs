//! The memory of a forward pass.

use ukernel::MatrixMut;

/// The f32 in a cache line.
const LINE: usize = 16;

/// Room for the activations. Keeping it between passes saves allocating it again.
#[derive(Default)]
pub struct Workspace(Vec<f32>);

impl Workspace {
    /// A matrix for each number of columns, with every row on a cache line. Their contents are left over.
    pub fn matrices<const N: usize>(&mut self, rows: usize, columns: [usize; N]) -> [MatrixMut<'_, f32>; N] {
        let stride = |cols: usize| cols.next_multiple_of(LINE);
        let needed = LINE + rows * columns.map(stride).iter().sum::<usize>();
        self.0.resize(needed.max(self.0.len()), 0.0);
        let start = self.0.as_ptr().align_offset(LINE * size_of::<f32>());
        let mut free = &mut self.0[start..];
        columns.map(|cols| {
            let data = free.split_off_mut(..rows * stride(cols)).expect("the workspace was grown to fit");
            MatrixMut::with_stride(data, rows, cols, stride(cols)).expect("the slice holds every row")
        })
    }
}
