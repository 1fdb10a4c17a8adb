/** Jump point search of an edited map, guided by baked distances. */
@NullMarked
package dev.waybake.internal.index.jump;

import org.jspecify.annotations.NullMarked;
