/** A bake of map files into folders, wherever its steps run, which resumes and reuses. Nothing here needs Spark or Hadoop. */
@NullMarked
package dev.waybake.jobs.bake;

import org.jspecify.annotations.NullMarked;
