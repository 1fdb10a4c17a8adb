/** The other pathfinders. */
@NullMarked
package dev.waybake.bench.peers;

import org.jspecify.annotations.NullMarked;
