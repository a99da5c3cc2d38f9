CREATE TABLE "account" (
	"id" text PRIMARY KEY NOT NULL,
	"userId" text NOT NULL,
	"accountId" text NOT NULL,
	"providerId" text NOT NULL,
	"password" text,
	"accessToken" text,
	"refreshToken" text,
	"idToken" text,
	"accessTokenExpiresAt" timestamp with time zone,
	"refreshTokenExpiresAt" timestamp with time zone,
	"scope" text,
	"createdAt" timestamp with time zone DEFAULT now() NOT NULL,
	"updatedAt" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "entry" (
	"userId" text NOT NULL,
	"game" text NOT NULL,
	"category" text NOT NULL,
	"score" double precision NOT NULL,
	"merit" double precision NOT NULL,
	"note" text NOT NULL,
	"seconds" double precision NOT NULL,
	"date" bigint NOT NULL,
	"replay" text,
	CONSTRAINT "entry_userId_game_category_pk" PRIMARY KEY("userId","game","category")
);
--> statement-breakpoint
CREATE TABLE "match" (
	"id" text PRIMARY KEY NOT NULL,
	"game" text NOT NULL,
	"title" text NOT NULL,
	"kind" text NOT NULL,
	"node" text NOT NULL,
	"host" text NOT NULL,
	"seats" integer NOT NULL,
	"players" integer DEFAULT 0 NOT NULL,
	"phase" text DEFAULT 'waiting' NOT NULL,
	"seconds" double precision DEFAULT 0 NOT NULL,
	"createdAt" bigint NOT NULL,
	"replay" text
);
--> statement-breakpoint
CREATE TABLE "member" (
	"match" text NOT NULL,
	"identity" text NOT NULL,
	"userId" text NOT NULL,
	"invitedAt" bigint NOT NULL,
	"played" boolean DEFAULT false NOT NULL,
	"won" boolean DEFAULT false NOT NULL,
	"score" double precision,
	CONSTRAINT "member_match_identity_pk" PRIMARY KEY("match","identity")
);
--> statement-breakpoint
CREATE TABLE "node" (
	"id" text PRIMARY KEY NOT NULL,
	"address" text NOT NULL,
	"secretMark" text NOT NULL,
	"seenAt" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "run" (
	"id" text PRIMARY KEY NOT NULL,
	"userId" text NOT NULL,
	"game" text NOT NULL,
	"seed" bigint NOT NULL,
	"startedAt" bigint NOT NULL,
	"seconds" double precision
);
--> statement-breakpoint
CREATE TABLE "save" (
	"userId" text NOT NULL,
	"game" text NOT NULL,
	"slot" text NOT NULL,
	"revision" text NOT NULL,
	"bytes" integer NOT NULL,
	"writtenAt" bigint NOT NULL,
	"text" text NOT NULL,
	CONSTRAINT "save_userId_game_slot_pk" PRIMARY KEY("userId","game","slot")
);
--> statement-breakpoint
CREATE TABLE "session" (
	"id" text PRIMARY KEY NOT NULL,
	"userId" text NOT NULL,
	"token" text NOT NULL,
	"expiresAt" timestamp with time zone NOT NULL,
	"ipAddress" text,
	"userAgent" text,
	"createdAt" timestamp with time zone DEFAULT now() NOT NULL,
	"updatedAt" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "session_token_unique" UNIQUE("token")
);
--> statement-breakpoint
CREATE TABLE "setting" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "user" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"emailVerified" boolean DEFAULT false NOT NULL,
	"image" text,
	"isAnonymous" boolean DEFAULT false NOT NULL,
	"formerly" text[] DEFAULT '{}' NOT NULL,
	"createdAt" timestamp with time zone DEFAULT now() NOT NULL,
	"updatedAt" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "user_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "verification" (
	"id" text PRIMARY KEY NOT NULL,
	"identifier" text NOT NULL,
	"value" text NOT NULL,
	"expiresAt" timestamp with time zone NOT NULL,
	"createdAt" timestamp with time zone DEFAULT now() NOT NULL,
	"updatedAt" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "account" ADD CONSTRAINT "account_userId_user_id_fk" FOREIGN KEY ("userId") REFERENCES "public"."user"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entry" ADD CONSTRAINT "entry_userId_user_id_fk" FOREIGN KEY ("userId") REFERENCES "public"."user"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "member" ADD CONSTRAINT "member_match_match_id_fk" FOREIGN KEY ("match") REFERENCES "public"."match"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "member" ADD CONSTRAINT "member_userId_user_id_fk" FOREIGN KEY ("userId") REFERENCES "public"."user"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "run" ADD CONSTRAINT "run_userId_user_id_fk" FOREIGN KEY ("userId") REFERENCES "public"."user"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "save" ADD CONSTRAINT "save_userId_user_id_fk" FOREIGN KEY ("userId") REFERENCES "public"."user"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "session" ADD CONSTRAINT "session_userId_user_id_fk" FOREIGN KEY ("userId") REFERENCES "public"."user"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "account_userId_index" ON "account" USING btree ("userId");--> statement-breakpoint
CREATE INDEX "entry_game_category_merit_index" ON "entry" USING btree ("game","category","merit");--> statement-breakpoint
CREATE INDEX "match_phase_createdAt_index" ON "match" USING btree ("phase","createdAt");--> statement-breakpoint
CREATE INDEX "member_userId_index" ON "member" USING btree ("userId");--> statement-breakpoint
CREATE INDEX "run_userId_game_index" ON "run" USING btree ("userId","game");--> statement-breakpoint
CREATE INDEX "session_userId_index" ON "session" USING btree ("userId");