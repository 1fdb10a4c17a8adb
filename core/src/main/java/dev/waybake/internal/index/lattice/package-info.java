/** Lattice portals, for any ground and any moves. */
@NullMarked
package dev.waybake.internal.index.lattice;

import org.jspecify.annotations.NullMarked;
