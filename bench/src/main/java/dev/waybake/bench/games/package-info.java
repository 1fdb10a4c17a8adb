/** Small games that can be played with Waybake or with plain searches. */
@NullMarked
package dev.waybake.bench.games;

import org.jspecify.annotations.NullMarked;
