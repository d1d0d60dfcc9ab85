// What the compiler calls to copy a structure. WebAssembly's own instructions for that leave the
// compiled code for the runtime's, which takes longer than copying a month does.
#pragma once
#include <stddef.h>
#include <wasm_simd128.h>

__attribute__((no_builtin)) void *memcpy(void *to, const void *from, size_t size) {
  char *out = to;
  const char *in = from;
  for (; size >= 16; size -= 16, in += 16, out += 16) wasm_v128_store(out, wasm_v128_load(in));
  while (size--) *out++ = *in++;
  return to;
}

__attribute__((no_builtin)) void *memset(void *to, int byte, size_t size) {
  char *out = to;
  for (; size >= 16; size -= 16, out += 16) wasm_v128_store(out, wasm_i8x16_splat(byte));
  while (size--) *out++ = byte;
  return to;
}
