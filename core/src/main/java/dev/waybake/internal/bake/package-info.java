/** Internal: the steps that turn a map into tables, whoever runs them. */
@NullMarked
package dev.waybake.internal.bake;

import org.jspecify.annotations.NullMarked;
