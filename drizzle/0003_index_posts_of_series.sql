DROP INDEX "posts_by_source";--> statement-breakpoint
CREATE INDEX "occurrences_by_post" ON "occurrences" USING btree ("post_id");--> statement-breakpoint
CREATE INDEX "posts_by_source" ON "posts" USING btree ("source_id","due_at","id") WHERE "posts"."source_id" is not null;