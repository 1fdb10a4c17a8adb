/** Opening and loading a finished bake. */
@NullMarked
package dev.waybake.internal.tables;

import org.jspecify.annotations.NullMarked;
