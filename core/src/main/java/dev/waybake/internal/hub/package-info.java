/** Levels and hub labels over any kind of portals: how they are built, stored and read. */
@NullMarked
package dev.waybake.internal.hub;

import org.jspecify.annotations.NullMarked;
