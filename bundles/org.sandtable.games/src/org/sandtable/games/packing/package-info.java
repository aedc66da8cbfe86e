/**
 * The compression of what the machines load: an LZ77 with an optimal parse. {@code docs/loading.md} has the format,
 * and each game's loader has its unpacker.
 */
package org.sandtable.games.packing;
