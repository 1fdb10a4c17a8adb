/** Internal: the steps that turn a map into tables, whoever runs them. */
@NullMarked
package dev.waybake.bake;

import org.jspecify.annotations.NullMarked;
