//! Part of a long list.

/// The most rows in a page of a list.
pub const PAGE_SIZE: usize = 20;

#[derive(Debug)]
pub struct Page<T> {
    pub rows: Vec<T>,
    pub number: u32,
    pub total: usize,
}

impl<T> Page<T> {
    /// Page `number`, from 1, of `total` items. Only its own items are made into rows.
    pub fn of<I: Iterator>(
        items: I,
        total: usize,
        number: u32,
        row: impl Fn(I::Item) -> T,
    ) -> Self {
        let before = (number as usize).saturating_sub(1) * PAGE_SIZE;
        Page { rows: items.skip(before).take(PAGE_SIZE).map(row).collect(), number, total }
    }

    pub fn pages(&self) -> usize {
        self.total.div_ceil(PAGE_SIZE).max(1)
    }
}
