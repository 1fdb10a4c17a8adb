/** A playable sample. */
@NullMarked
package dev.waybake.example;

import org.jspecify.annotations.NullMarked;
