CREATE EXTENSION IF NOT EXISTS pg_trgm;--> statement-breakpoint
CREATE TABLE "accounts" (
	"id" text PRIMARY KEY NOT NULL,
	"project_id" text NOT NULL,
	"did" text NOT NULL,
	"handle" text NOT NULL,
	"display_name" text,
	"avatar_cid" text,
	"service" text NOT NULL,
	"status" text NOT NULL,
	"login_kind" text NOT NULL,
	"credentials" text,
	"login_expires_at" timestamp (3) with time zone,
	"checked_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"limited_until" timestamp (3) with time zone,
	"paused_at" timestamp (3) with time zone,
	"defaults" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "avatars" (
	"account_id" text PRIMARY KEY NOT NULL,
	"webp_base64" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "alerts" (
	"id" text PRIMARY KEY NOT NULL,
	"project_id" text NOT NULL,
	"kind" text NOT NULL,
	"cause" text NOT NULL,
	"text" text NOT NULL,
	"path" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"sent_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "drafts" (
	"id" text NOT NULL,
	"project_id" text NOT NULL,
	"idempotency_key" text NOT NULL,
	"revision" integer NOT NULL,
	"content" jsonb NOT NULL,
	"media_ids" text[] NOT NULL,
	"author" jsonb NOT NULL,
	"source_id" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "drafts_project_id_id_pk" PRIMARY KEY("project_id","id")
);
--> statement-breakpoint
CREATE TABLE "events" (
	"id" text PRIMARY KEY NOT NULL,
	"project_id" text NOT NULL,
	"type" text NOT NULL,
	"post_id" text,
	"target_id" text,
	"account_id" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "follow_ups" (
	"id" text PRIMARY KEY NOT NULL,
	"project_id" text NOT NULL,
	"target_id" text NOT NULL,
	"account_id" text NOT NULL,
	"kind" text NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"after_seconds" integer,
	"at" timestamp (3) with time zone,
	"pausable" boolean NOT NULL,
	"started_at" timestamp (3) with time zone,
	"setbacks" integer DEFAULT 0 NOT NULL,
	"wake_at" timestamp (3) with time zone,
	"done_at" timestamp (3) with time zone,
	"error" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "imported_rows" (
	"project_id" text NOT NULL,
	"fingerprint" text NOT NULL,
	"revision" integer NOT NULL,
	"retired" boolean DEFAULT false NOT NULL,
	"account_ids" text[] NOT NULL,
	"external_id" text,
	"publish_at" timestamp (3) with time zone,
	"written_time" text,
	"undated_text" text,
	"origin" text NOT NULL,
	CONSTRAINT "imported_rows_project_id_fingerprint_pk" PRIMARY KEY("project_id","fingerprint")
);
--> statement-breakpoint
CREATE TABLE "imports" (
	"id" text PRIMARY KEY NOT NULL,
	"project_id" text NOT NULL,
	"name" text,
	"reference" text,
	"total" integer NOT NULL,
	"done" integer DEFAULT 0 NOT NULL,
	"alive_until" timestamp (3) with time zone NOT NULL,
	"undone_at" timestamp (3) with time zone,
	"author" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "installation" (
	"only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"key_fingerprint" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"id" text PRIMARY KEY NOT NULL,
	"project_id" text NOT NULL,
	"token_hash" text NOT NULL,
	"role" text NOT NULL,
	"email" text,
	"invited_by" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "invitations_tokenHash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "locks" (
	"name" text PRIMARY KEY NOT NULL,
	"holder" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "media" (
	"id" text PRIMARY KEY NOT NULL,
	"project_id" text NOT NULL,
	"kind" text NOT NULL,
	"content_type" text NOT NULL,
	"bytes" integer NOT NULL,
	"fingerprint" text NOT NULL,
	"width" integer,
	"height" integer,
	"keep_until" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "media_uses" (
	"owner_id" text NOT NULL,
	"media_id" text NOT NULL,
	CONSTRAINT "media_uses_owner_id_media_id_pk" PRIMARY KEY("owner_id","media_id")
);
--> statement-breakpoint
CREATE TABLE "oauth_states" (
	"state" text PRIMARY KEY NOT NULL,
	"project_id" text NOT NULL,
	"return_url" text NOT NULL,
	"secrets" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "posts" (
	"id" text PRIMARY KEY NOT NULL,
	"project_id" text NOT NULL,
	"idempotency_key" text,
	"fingerprint" text NOT NULL,
	"status" text NOT NULL,
	"content" jsonb NOT NULL,
	"search_text" text NOT NULL,
	"publish_at" timestamp (3) with time zone,
	"due_at" timestamp (3) with time zone NOT NULL,
	"max_delay_seconds" integer NOT NULL,
	"author" jsonb NOT NULL,
	"source_id" text,
	"replaces" text,
	"replaced_by" text,
	"retried_by" text,
	"dismissed" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "api_keys" (
	"id" text PRIMARY KEY NOT NULL,
	"project_id" text NOT NULL,
	"name" text NOT NULL,
	"hash" text NOT NULL,
	"hint" text NOT NULL,
	"read_only" boolean NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"last_used_at" timestamp (3) with time zone,
	CONSTRAINT "api_keys_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "members" (
	"project_id" text NOT NULL,
	"user_id" text NOT NULL,
	"role" text NOT NULL,
	"email_alerts" boolean DEFAULT true NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "members_user_id_project_id_pk" PRIMARY KEY("user_id","project_id")
);
--> statement-breakpoint
CREATE TABLE "projects" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"max_delay_seconds" integer DEFAULT 21600 NOT NULL,
	"paused_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "occurrences" (
	"series_id" text NOT NULL,
	"occurs_at" timestamp (3) with time zone NOT NULL,
	"post_id" text,
	"withdrawn" boolean DEFAULT false NOT NULL,
	"edited" boolean DEFAULT false NOT NULL,
	"moved_to" timestamp (3) with time zone,
	CONSTRAINT "occurrences_series_id_occurs_at_pk" PRIMARY KEY("series_id","occurs_at")
);
--> statement-breakpoint
CREATE TABLE "series" (
	"id" text PRIMARY KEY NOT NULL,
	"project_id" text NOT NULL,
	"idempotency_key" text,
	"fingerprint" text NOT NULL,
	"status" text NOT NULL,
	"revision" integer NOT NULL,
	"account_ids" text[] NOT NULL,
	"content" jsonb NOT NULL,
	"recurrence" jsonb NOT NULL,
	"max_delay_seconds" integer,
	"planned_through" timestamp (3) with time zone NOT NULL,
	"wake_at" timestamp (3) with time zone,
	"error" text,
	"author" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "slot_schedules" (
	"account_id" text PRIMARY KEY NOT NULL,
	"time_zone" text NOT NULL,
	"slots" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "attempts" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "attempts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"target_id" text NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"outcome" text NOT NULL,
	"message" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reply_keys" (
	"did" text NOT NULL,
	"record_key" text NOT NULL,
	CONSTRAINT "reply_keys_did_record_key_pk" PRIMARY KEY("did","record_key")
);
--> statement-breakpoint
CREATE TABLE "targets" (
	"id" text PRIMARY KEY NOT NULL,
	"post_id" text NOT NULL,
	"project_id" text NOT NULL,
	"account_id" text NOT NULL,
	"position" integer NOT NULL,
	"did" text NOT NULL,
	"record_keys" jsonb NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"cid" text,
	"published_at" timestamp (3) with time zone,
	"deleted_at" timestamp (3) with time zone,
	"error" jsonb,
	"due_at" timestamp (3) with time zone NOT NULL,
	"deadline" timestamp (3) with time zone NOT NULL,
	"pausable" boolean NOT NULL,
	"held" boolean DEFAULT false NOT NULL,
	"preparation" jsonb,
	"ready" boolean DEFAULT false NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"unresolved" integer[] DEFAULT '{}' NOT NULL,
	"claimed_at" timestamp (3) with time zone,
	"verdict" jsonb,
	"setbacks" integer DEFAULT 0 NOT NULL,
	"next_attempt_at" timestamp (3) with time zone,
	"wake_at" timestamp (3) with time zone,
	"leased_by" text
);
--> statement-breakpoint
CREATE TABLE "usage_days" (
	"project_id" text NOT NULL,
	"day" date NOT NULL,
	"account_id" text NOT NULL,
	"posts" integer NOT NULL,
	"reposts" integer NOT NULL,
	CONSTRAINT "usage_days_project_id_day_account_id_pk" PRIMARY KEY("project_id","day","account_id")
);
--> statement-breakpoint
CREATE TABLE "usage_units" (
	"project_id" text NOT NULL,
	"subject" text NOT NULL,
	"kind" text NOT NULL,
	"account_id" text NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "usage_units_project_id_subject_pk" PRIMARY KEY("project_id","subject")
);
--> statement-breakpoint
CREATE TABLE "link_tokens" (
	"hash" text PRIMARY KEY NOT NULL,
	"user_id" text,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "logins" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"user_agent" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "password_guesses" (
	"email" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" text PRIMARY KEY NOT NULL,
	"email" text NOT NULL,
	"password_hash" text NOT NULL,
	"is_server_owner" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "users_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "deliveries" (
	"id" text PRIMARY KEY NOT NULL,
	"webhook_id" text NOT NULL,
	"event_id" text NOT NULL,
	"type" text NOT NULL,
	"body" text NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"attempts" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"turn" integer DEFAULT 0 NOT NULL,
	"next_attempt_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "webhooks" (
	"id" text PRIMARY KEY NOT NULL,
	"project_id" text NOT NULL,
	"url" text NOT NULL,
	"events" jsonb NOT NULL,
	"enabled" boolean DEFAULT true NOT NULL,
	"secret" text NOT NULL,
	"previous_secret" text,
	"previous_secret_expires_at" timestamp (3) with time zone,
	"deleted" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "outages" (
	"started_at" timestamp (3) with time zone PRIMARY KEY NOT NULL,
	"ended_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "workers" (
	"id" text PRIMARY KEY NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL,
	"alive_until" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "avatars" ADD CONSTRAINT "avatars_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alerts" ADD CONSTRAINT "alerts_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "drafts" ADD CONSTRAINT "drafts_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "follow_ups" ADD CONSTRAINT "follow_ups_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "follow_ups" ADD CONSTRAINT "follow_ups_target_id_targets_id_fk" FOREIGN KEY ("target_id") REFERENCES "public"."targets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "follow_ups" ADD CONSTRAINT "follow_ups_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imports" ADD CONSTRAINT "imports_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_invited_by_users_id_fk" FOREIGN KEY ("invited_by") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "media" ADD CONSTRAINT "media_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "media_uses" ADD CONSTRAINT "media_uses_media_id_media_id_fk" FOREIGN KEY ("media_id") REFERENCES "public"."media"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "oauth_states" ADD CONSTRAINT "oauth_states_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "api_keys" ADD CONSTRAINT "api_keys_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "members" ADD CONSTRAINT "members_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "members" ADD CONSTRAINT "members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "occurrences" ADD CONSTRAINT "occurrences_series_id_series_id_fk" FOREIGN KEY ("series_id") REFERENCES "public"."series"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "occurrences" ADD CONSTRAINT "occurrences_post_id_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "public"."posts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "series" ADD CONSTRAINT "series_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "slot_schedules" ADD CONSTRAINT "slot_schedules_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_target_id_targets_id_fk" FOREIGN KEY ("target_id") REFERENCES "public"."targets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "targets" ADD CONSTRAINT "targets_post_id_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "public"."posts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "targets" ADD CONSTRAINT "targets_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "link_tokens" ADD CONSTRAINT "link_tokens_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "logins" ADD CONSTRAINT "logins_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_webhook_id_webhooks_id_fk" FOREIGN KEY ("webhook_id") REFERENCES "public"."webhooks"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "accounts_project_id_did_index" ON "accounts" USING btree ("project_id","did");--> statement-breakpoint
CREATE INDEX "alerts_sent_at_project_id_index" ON "alerts" USING btree ("sent_at","project_id");--> statement-breakpoint
CREATE INDEX "alerts_created_at_index" ON "alerts" USING btree ("created_at");--> statement-breakpoint
CREATE UNIQUE INDEX "drafts_by_key" ON "drafts" USING btree ("project_id","idempotency_key");--> statement-breakpoint
CREATE INDEX "drafts_by_time" ON "drafts" USING btree ("project_id","updated_at","id");--> statement-breakpoint
CREATE INDEX "drafts_by_source" ON "drafts" USING btree ("source_id") WHERE "drafts"."source_id" is not null;--> statement-breakpoint
CREATE INDEX "drafts_by_media" ON "drafts" USING gin ("media_ids");--> statement-breakpoint
CREATE INDEX "follow_ups_by_target" ON "follow_ups" USING btree ("target_id");--> statement-breakpoint
CREATE INDEX "follow_ups_by_project" ON "follow_ups" USING btree ("project_id","id");--> statement-breakpoint
CREATE INDEX "follow_ups_to_wake" ON "follow_ups" USING btree ("wake_at") WHERE "follow_ups"."wake_at" is not null;--> statement-breakpoint
CREATE INDEX "imported_rows_project_id_external_id_index" ON "imported_rows" USING btree ("project_id","external_id");--> statement-breakpoint
CREATE INDEX "imported_rows_project_id_publish_at_index" ON "imported_rows" USING btree ("project_id","publish_at");--> statement-breakpoint
CREATE INDEX "imported_rows_project_id_written_time_index" ON "imported_rows" USING btree ("project_id","written_time");--> statement-breakpoint
CREATE INDEX "imported_rows_project_id_undated_text_index" ON "imported_rows" USING btree ("project_id","undated_text");--> statement-breakpoint
CREATE INDEX "imported_rows_project_id_origin_index" ON "imported_rows" USING btree ("project_id","origin");--> statement-breakpoint
CREATE INDEX "imports_project_id_id_index" ON "imports" USING btree ("project_id","id");--> statement-breakpoint
CREATE INDEX "invitations_project_id_id_index" ON "invitations" USING btree ("project_id","id");--> statement-breakpoint
CREATE UNIQUE INDEX "media_project_id_fingerprint_index" ON "media" USING btree ("project_id","fingerprint");--> statement-breakpoint
CREATE INDEX "media_keep_until_index" ON "media" USING btree ("keep_until");--> statement-breakpoint
CREATE INDEX "media_uses_media_id_index" ON "media_uses" USING btree ("media_id");--> statement-breakpoint
CREATE UNIQUE INDEX "posts_by_key" ON "posts" USING btree ("idempotency_key","project_id");--> statement-breakpoint
CREATE INDEX "posts_by_time" ON "posts" USING btree ("project_id","due_at","id");--> statement-breakpoint
CREATE INDEX "posts_by_status" ON "posts" USING btree ("project_id","status","due_at","id");--> statement-breakpoint
CREATE INDEX "posts_by_source" ON "posts" USING btree ("source_id") WHERE "posts"."source_id" is not null;--> statement-breakpoint
CREATE INDEX "posts_by_text" ON "posts" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "api_keys_project_id_index" ON "api_keys" USING btree ("project_id");--> statement-breakpoint
CREATE INDEX "members_project_id_index" ON "members" USING btree ("project_id");--> statement-breakpoint
CREATE UNIQUE INDEX "series_by_key" ON "series" USING btree ("project_id","idempotency_key");--> statement-breakpoint
CREATE INDEX "series_by_status" ON "series" USING btree ("project_id","status","id");--> statement-breakpoint
CREATE INDEX "series_to_wake" ON "series" USING btree ("wake_at") WHERE "series"."wake_at" is not null;--> statement-breakpoint
CREATE INDEX "attempts_target_id_index" ON "attempts" USING btree ("target_id");--> statement-breakpoint
CREATE INDEX "targets_by_post" ON "targets" USING btree ("post_id");--> statement-breakpoint
CREATE INDEX "targets_by_account" ON "targets" USING btree ("account_id","due_at");--> statement-breakpoint
CREATE INDEX "targets_to_wake" ON "targets" USING btree ("wake_at") WHERE "targets"."wake_at" is not null;--> statement-breakpoint
CREATE INDEX "targets_in_trouble" ON "targets" USING btree ("project_id") WHERE "targets"."status" = 'pending' and "targets"."error" is not null;--> statement-breakpoint
CREATE INDEX "usage_units_project_id_at_index" ON "usage_units" USING btree ("project_id","at");--> statement-breakpoint
CREATE INDEX "logins_user_id_index" ON "logins" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "users_one_server_owner" ON "users" USING btree ("is_server_owner") WHERE "users"."is_server_owner";--> statement-breakpoint
CREATE INDEX "deliveries_by_webhook" ON "deliveries" USING btree ("webhook_id","id");--> statement-breakpoint
CREATE INDEX "deliveries_by_status" ON "deliveries" USING btree ("webhook_id","status","id");--> statement-breakpoint
CREATE INDEX "deliveries_by_age" ON "deliveries" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "deliveries_waiting" ON "deliveries" USING btree ("webhook_id","next_attempt_at") WHERE "deliveries"."next_attempt_at" is not null;--> statement-breakpoint
CREATE INDEX "webhooks_project_id_id_index" ON "webhooks" USING btree ("project_id","id");