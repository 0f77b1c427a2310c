"""DLPack and the buffer protocol. No write on either side may change work that is pending."""

import array
import gc

import numpy as np
import pytest

import gradloom
from gradloom import tensor


@pytest.mark.parametrize("name", ["?", "u1", "i1", "i2", "i4", "i8", "f2", "f4", "f8", "c8", "c16"])
def test_arrays_of_any_layout_come_back(name):
    base = (np.arange(24) % 5).reshape(2, 3, 4).astype(name)
    views = [
        base.transpose(2, 0, 1),
        base[::-1, 1:, ::2],
        np.broadcast_to(base[0, :, :1], (2, 3, 4)),
    ]
    for wanted in [base, *views, base[:0], base[0, 0, 1, ...]]:
        x = gradloom.from_dlpack(wanted)
        for got in np.from_dlpack(x), np.from_dlpack(x, copy=True), np.asarray(memoryview(x)):
            np.testing.assert_array_equal(got, wanted, strict=True)


@pytest.mark.parametrize("export", [np.from_dlpack, np.asarray])
def test_elements_go_out_shared_and_read_only(export):
    x = gradloom.arange(6.0).reshape(2, 3) + 1
    whole, column = export(x), export(x[:, 1])
    assert np.shares_memory(whole, column) and not whole.flags.writeable
    x.mul_(2)
    assert x.tolist() == [[2, 4, 6], [8, 10, 12]]
    del x
    gc.collect()
    assert (gradloom.ones(6) * 7).sum().item() == 42
    assert whole.tolist() == [[1, 2, 3], [4, 5, 6]] and column.tolist() == [2, 5]


def test_a_write_elsewhere_changes_no_pending_work():
    given = np.ones(3, np.float32)
    x = gradloom.from_dlpack(given)
    pending, taken = x * 2, np.from_dlpack(x, copy=True)
    given[:] = taken[:] = 9
    assert pending.tolist() == [2, 2, 2] and x.add_(1).tolist() == [2, 2, 2]


def test_another_device_goes_through_the_host(device):
    x = gradloom.from_dlpack(np.float32([1, 2]), device=device) * 2
    assert x.device == device
    assert np.from_dlpack(x).tolist() == np.asarray(x).tolist() == [2, 4]
    assert gradloom.from_dlpack(x.bfloat16().__dlpack__()).tolist() == [2, 4]


def test_buffers_come_in_and_go_out_without_numpy():
    x = tensor(array.array("h", [1, 2, 3, 4])).reshape(2, 2)
    assert x.dtype is gradloom.int16 and memoryview(x.T).tolist() == [[1, 3], [2, 4]]
    assert b"".join([x.T]) == array.array("h", [1, 3, 2, 4]).tobytes()


def test_what_cannot_be_exchanged_is_refused():
    leaf = gradloom.ones(2, requires_grad=True)
    for export in memoryview, np.from_dlpack:
        with pytest.raises(BufferError, match="gradient"):
            export(leaf)
        with pytest.raises(gradloom.DataError):
            export(gradloom.ones(2)[tensor([1]) + 5] * 2)
    with pytest.raises(BufferError, match="must copy"):
        gradloom.from_dlpack(np.ones(1), copy=False)
    for bad in np.ones(1, np.uint64), "text":
        with pytest.raises(BufferError, match="from_dlpack: "):
            gradloom.from_dlpack(bad)
