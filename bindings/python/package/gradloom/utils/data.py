"""Datasets, and a loader that makes batches of them on the calling thread."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from .. import _generated as ops
from .._errors import ArgumentError
from .._exchange import as_tensor, tensor
from .._native import Generator
from .._tensor import Tensor

__all__ = ["DataLoader", "Dataset", "TensorDataset", "default_collate"]


class Dataset:
    """Samples by position. Anything with `__len__` and `__getitem__` will do."""


class TensorDataset(Dataset):
    """The rows of some tensors."""

    def __init__(self, *tensors: Tensor) -> None:
        if len({len(it) for it in tensors}) != 1:
            raise ArgumentError(
                f"TensorDataset: the tensors have {[len(it) for it in tensors]} rows"
            )
        self.tensors = tensors

    def __len__(self) -> int:
        return len(self.tensors[0])

    def __getitem__(self, index: Any) -> tuple[Tensor, ...]:
        return tuple(it[index] for it in self.tensors)


def default_collate(batch: Sequence[Any]) -> Any:
    """Stacks tensors, arrays and numbers, within any tuples, lists and dictionaries."""
    first = batch[0]
    if isinstance(first, str):
        return list(batch)
    if isinstance(first, Mapping):
        return {key: default_collate([sample[key] for sample in batch]) for key in first}
    if isinstance(first, (tuple, list)):
        return [default_collate(parts) for parts in zip(*batch, strict=True)]
    if isinstance(first, (int, float)):
        return tensor(batch)
    return ops.stack([as_tensor(sample) for sample in batch])


class DataLoader:
    """Batches of a dataset. It takes PyTorch's options for workers, and they change nothing."""

    def __init__(
        self,
        dataset: Any,
        batch_size: int = 1,
        shuffle: bool | None = None,
        *,
        collate_fn: Callable[[list[Any]], Any] | None = None,
        drop_last: bool = False,
        generator: Generator | None = None,
        num_workers: int = 0,
        persistent_workers: bool = False,
        pin_memory: bool = False,
    ) -> None:
        if batch_size < 1:
            raise ArgumentError(f"DataLoader: `batch_size` is {batch_size}, but must be at least 1")
        self.dataset, self.batch_size, self.shuffle = dataset, batch_size, shuffle
        self.collate_fn, self.drop_last, self.generator = collate_fn, drop_last, generator

    def __len__(self) -> int:
        whole, rest = divmod(len(self.dataset), self.batch_size)
        return whole + (rest > 0 and not self.drop_last)

    def __iter__(self) -> Iterator[Any]:
        count = len(self.dataset)
        order = (
            ops.randperm(count, generator=self.generator).tolist() if self.shuffle else range(count)
        )
        for batch in range(len(self)):
            rows = list(order[batch * self.batch_size : (batch + 1) * self.batch_size])
            if type(self.dataset) is TensorDataset and self.collate_fn is None:
                yield list(self.dataset[rows])
            else:
                yield (self.collate_fn or default_collate)([self.dataset[row] for row in rows])
