/** XML, JSON and YAML documents as trees that remember their lines. */
@NullMarked
package dev.waybake.jobs.input.tree;

import org.jspecify.annotations.NullMarked;
