/**
 * A scenario as the games see it: the documents of one folder read as a whole, with every default applied. The model
 * itself keeps only what the author wrote.
 */
package org.sandtable.model.view;
