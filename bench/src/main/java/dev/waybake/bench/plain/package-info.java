/** The searches that a careful game would write for itself. They share no code with the library. */
@NullMarked
package dev.waybake.bench.plain;

import org.jspecify.annotations.NullMarked;
