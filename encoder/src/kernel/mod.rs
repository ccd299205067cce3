//! The integer matrix product, once for each instruction set.
//!
//! Both operands are runs of [`Ints`], one for each step along the shared dimension, and a lane is a word
//! of two or four small integers. In `rows`, the lanes are a group of [`LANES`] rows, and the groups follow
//! one another. In `panel`, the lanes are word pieces.

use crate::lanes::{Floats, Ints, LANES};

#[cfg(target_arch = "aarch64")]
mod arm;
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
mod native;
#[cfg(target_feature = "simd128")]
pub mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    /// Four to a word: 0..=127 in the rows, and signed in the panel.
    Bytes,
    /// Two to a word, signed.
    Shorts,
}

impl Packing {
    /// Bytes, unless nothing multiplies them quickly, as in plain wasm SIMD.
    pub fn for_weights() -> Self {
        if available(Self::Bytes).next().is_some() { Self::Bytes } else { Self::Shorts }
    }

    pub const fn values_in_word(self) -> usize {
        match self {
            Self::Bytes => 4,
            Self::Shorts => 2,
        }
    }
}

/// One group of rows times a panel.
type Tile = [Floats; LANES];
type Kernel = fn(&[Ints], &[Ints], &Ints, &mut Tile);

/// Sets each of `sums` to `start` plus the product of one row with the panel.
#[inline(never)]
pub fn multiply(packing: Packing, rows: &[Ints], panel: &[Ints], start: Ints, sums: &mut [Floats]) {
    let kernel = fastest(packing);
    for (tile, group) in sums.as_chunks_mut().0.iter_mut().zip(rows.chunks_exact(panel.len())) {
        kernel(group, panel, &start, tile);
    }
}

#[inline]
fn fastest(packing: Packing) -> Kernel {
    available(packing).next().unwrap_or(portable(packing))
}

/// The hand-written kernels that this processor runs, fastest first.
#[inline]
fn available(packing: Packing) -> impl Iterator<Item = Kernel> {
    cfg_select! {
        target_feature = "simd128" => wasm::kernel(packing).into_iter(),
        target_arch = "x86_64" => x86::kernels(packing),
        target_arch = "aarch64" => arm::kernels(packing),
        _ => std::iter::once(portable(packing)),
    }
}

fn portable(packing: Packing) -> Kernel {
    match packing {
        Packing::Bytes => portable_tile::<i8, 4>,
        Packing::Shorts => portable_tile::<i16, 2>,
    }
}

fn portable_tile<Value, const N: usize>(group: &[Ints], panel: &[Ints], start: &Ints, tile: &mut Tile)
where
    Value: Copy + Into<i32>,
    [Value; N]: bytemuck::Pod,
{
    for (row, result) in tile.iter_mut().enumerate() {
        let mut sums = start.0;
        for (rows, pieces) in group.iter().zip(panel) {
            let left: [Value; N] = bytemuck::cast(rows.0[row]);
            for (sum, word) in sums.iter_mut().zip(pieces.0) {
                let right: [Value; N] = bytemuck::cast(word);
                *sum = left
                    .into_iter()
                    .zip(right)
                    .fold(*sum, |sum, (a, b)| sum.wrapping_add(a.into() * b.into()));
            }
        }
        result.0 = sums.map(|sum| sum as f32);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kernel_of_this_processor_agrees_with_the_portable_one() {
        let mut random = fastrand::Rng::with_seed(1);
        // The masks keep row bytes in 0..=127, and sums of shorts within 32 bits.
        for (packing, mask) in [(Packing::Bytes, 0x7f7f_7f7f), (Packing::Shorts, 0x00ff_00ff)] {
            for depth in [1, 2, 7, 16, 96, 101] {
                let mut words = |mask: i32| -> Vec<Ints> {
                    (0..depth).map(|_| Ints(std::array::from_fn(|_| random.i32(..) & mask))).collect()
                };
                let extremes = (vec![Ints::from(mask); depth], vec![Ints::from(-0x7e7e_7e7f); depth]);
                let start = words(0xffff)[0];
                for (group, panel) in [(words(mask), words(-1)), extremes] {
                    let run = |kernel: Kernel| {
                        let mut tile = Tile::default();
                        kernel(&group, &panel, &start, &mut tile);
                        tile
                    };
                    for kernel in available(packing) {
                        assert_eq!(run(kernel), run(portable(packing)), "{packing:?}, depth {depth}");
                    }
                }
            }
        }
    }
}
