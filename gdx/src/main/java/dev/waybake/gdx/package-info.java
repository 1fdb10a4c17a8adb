/** Waybake for libGDX games. */
@NullMarked
package dev.waybake.gdx;

import org.jspecify.annotations.NullMarked;
