/** The benchmark command. */
@NullMarked
package dev.waybake.bench;

import org.jspecify.annotations.NullMarked;
