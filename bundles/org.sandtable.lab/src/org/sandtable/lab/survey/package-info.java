/** What happens inside games, gathered from the rules' events: where, when and to whom. */
package org.sandtable.lab.survey;
