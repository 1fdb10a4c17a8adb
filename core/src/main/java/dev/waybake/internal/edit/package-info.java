/** Edits as immutable overlays, and as saved games. */
@NullMarked
package dev.waybake.internal.edit;

import org.jspecify.annotations.NullMarked;
