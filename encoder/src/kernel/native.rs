//! The loop that the kernels for x86 and Arm share.

/// Defines a kernel that keeps `$rows` rows of `$vectors` vectors in registers, and gives it only if the
/// processor has the features. The caller has its architecture's `detected!` in scope.
macro_rules! kernel {
    ([$($feature:tt),+], $vector:ty, $vectors:literal x $rows:literal, $splat:ident, $to_floats:ident, $step:expr) => {{
        use bytemuck::cast;
        use $crate::kernel::Tile;
        use $crate::lanes::{Ints, LANES};

        $(#[target_feature(enable = $feature)])+
        fn tile(group: &[Ints], panel: &[Ints], start: &Ints, tile: &mut Tile) {
            for first in (0..LANES).step_by($rows) {
                let mut sums = [cast::<_, [$vector; $vectors]>(*start); $rows];
                for (rows, pieces) in group.iter().zip(panel) {
                    let pieces: [$vector; $vectors] = cast(*pieces);
                    for row in 0..$rows {
                        let weights = $splat(rows.0[first + row]);
                        for part in 0..$vectors {
                            sums[row][part] = $step(sums[row][part], weights, pieces[part]);
                        }
                    }
                }
                for row in 0..$rows {
                    tile[first + row] = cast(sums[row].map(|sum| $to_floats(sum)));
                }
            }
        }
        // SAFETY: the kernel is handed out only once its features are detected.
        let kernel: Kernel = |group, panel, start, sums| unsafe { tile(group, panel, start, sums) };
        ($(detected!($feature))&&+).then_some(kernel)
    }};
}

pub(super) use kernel;
