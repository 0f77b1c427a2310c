//! Which kernels must run before which, while the group pass is still adding to them.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

/// A search for a path gives up after this many kernels, which keeps planning linear.
const FARTHEST: usize = 128;

#[derive(Default)]
pub(crate) struct Dependencies(Vec<Kernel>);

#[derive(Default)]
struct Kernel {
    needs: SmallVec<[usize; 4]>,
    followers: SmallVec<[usize; 4]>,
    /// It is greater than that of any kernel which this one needs.
    height: usize,
}

impl Dependencies {
    /// Adds a kernel that needs none.
    pub fn push(&mut self) {
        self.0.push(Kernel::default());
    }

    pub fn needs(&self, kernel: usize) -> &[usize] {
        &self.0[kernel].needs
    }

    /// The kernels that need this one, in the order in which they came to.
    pub fn followers(&self, kernel: usize) -> &[usize] {
        &self.0[kernel].followers
    }

    /// Makes `later` need `earlier`, which must not close a cycle.
    pub fn add(&mut self, earlier: usize, later: usize) {
        let (needs, followers) = (self.needs(later), self.followers(earlier));
        let is_known = match needs.len() < followers.len() {
            true => needs.contains(&earlier),
            false => followers.contains(&later),
        };
        if is_known {
            return;
        }
        self.0[later].needs.push(earlier);
        self.0[earlier].followers.push(later);
        let mut raised = SmallVec::<[_; 8]>::from_elem((later, self.0[earlier].height + 1), 1);
        while let Some((kernel, height)) = raised.pop() {
            let kernel = &mut self.0[kernel];
            if kernel.height < height {
                kernel.height = height;
                raised.extend(kernel.followers.iter().map(|&follower| (follower, height + 1)));
            }
        }
    }

    /// False only if none of `others` needs `kernel`, even through further kernels.
    pub fn may_precede(&self, kernel: usize, others: impl Iterator<Item = usize>) -> bool {
        let Kernel { followers, height, .. } = &self.0[kernel];
        if followers.is_empty() {
            return false;
        }
        let is_higher = |other: &usize| self.0[*other].height > *height;
        let (mut waiting, mut seen) =
            (SmallVec::<[_; 16]>::from_iter(others.filter(is_higher)), FxHashSet::default());
        while let Some(other) = waiting.pop() {
            if self.needs(other).contains(&kernel) || seen.len() == FARTHEST {
                return true;
            }
            if seen.insert(other) {
                waiting.extend(self.needs(other).iter().copied().filter(is_higher));
            }
        }
        false
    }
}
