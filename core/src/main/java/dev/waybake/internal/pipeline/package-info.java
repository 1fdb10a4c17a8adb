/** The steps of a bake, where they run and where they leave their results. */
@NullMarked
package dev.waybake.internal.pipeline;

import org.jspecify.annotations.NullMarked;
