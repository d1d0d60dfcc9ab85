from . import KERNEL, build

build(KERNEL)
