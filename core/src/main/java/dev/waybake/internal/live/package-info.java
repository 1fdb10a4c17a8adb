/** The map as one NPC finds it: the baked or given map under all its edits. */
@NullMarked
package dev.waybake.internal.live;

import org.jspecify.annotations.NullMarked;
