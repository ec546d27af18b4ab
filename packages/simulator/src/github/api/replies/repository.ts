import type { HostedRepository } from '../../HostedRepository';
import type { Schema } from '../types';
import { accountReply } from './account';
import { idOf, nodeId, timestamp } from './format';

function links(url: string) {
  return {
    url,
    archive_url: `${url}/{archive_format}{/ref}`,
    assignees_url: `${url}/assignees{/user}`,
    blobs_url: `${url}/git/blobs{/sha}`,
    branches_url: `${url}/branches{/branch}`,
    collaborators_url: `${url}/collaborators{/collaborator}`,
    comments_url: `${url}/comments{/number}`,
    commits_url: `${url}/commits{/sha}`,
    compare_url: `${url}/compare/{base}...{head}`,
    contents_url: `${url}/contents/{+path}`,
    contributors_url: `${url}/contributors`,
    deployments_url: `${url}/deployments`,
    downloads_url: `${url}/downloads`,
    events_url: `${url}/events`,
    forks_url: `${url}/forks`,
    git_commits_url: `${url}/git/commits{/sha}`,
    git_refs_url: `${url}/git/refs{/sha}`,
    git_tags_url: `${url}/git/tags{/sha}`,
    hooks_url: `${url}/hooks`,
    issue_comment_url: `${url}/issues/comments{/number}`,
    issue_events_url: `${url}/issues/events{/number}`,
    issues_url: `${url}/issues{/number}`,
    keys_url: `${url}/keys{/key_id}`,
    labels_url: `${url}/labels{/name}`,
    languages_url: `${url}/languages`,
    merges_url: `${url}/merges`,
    milestones_url: `${url}/milestones{/number}`,
    notifications_url: `${url}/notifications{?since,all,participating}`,
    pulls_url: `${url}/pulls{/number}`,
    releases_url: `${url}/releases{/id}`,
    stargazers_url: `${url}/stargazers`,
    statuses_url: `${url}/statuses/{sha}`,
    subscribers_url: `${url}/subscribers`,
    subscription_url: `${url}/subscription`,
    tags_url: `${url}/tags`,
    teams_url: `${url}/teams`,
    trees_url: `${url}/git/trees{/sha}`,
  };
}

/** The repository, as each end of a pull request carries it. */
export function repositoryReply(
  repository: HostedRepository,
): Schema<'repository'> {
  const { owner, name, url, createdAt, pulls } = repository;
  const fullName = `${owner}/${name}`;
  const { hostname } = new URL(url);
  const open = pulls.list().filter(({ state }) => state === 'open').length;
  return {
    id: idOf(fullName),
    node_id: nodeId(fullName),
    name,
    full_name: fullName,
    owner: accountReply(repository, owner),
    description: 'A simulated repository',
    default_branch: repository.defaultBranch,
    ...links(repository.apiUrl),
    html_url: url,
    svn_url: url,
    clone_url: `${url}.git`,
    git_url: `git://${hostname}/${fullName}.git`,
    ssh_url: `git@${hostname}:${fullName}.git`,
    created_at: timestamp(createdAt),
    open_issues: open,
    open_issues_count: open,
    private: true,
    fork: false,
    archived: false,
    disabled: false,
    has_issues: false,
    has_projects: false,
    has_wiki: false,
    has_pages: false,
    has_downloads: false,
    mirror_url: null,
    homepage: null,
    language: null,
    license: null,
    pushed_at: null,
    updated_at: null,
    size: 0,
    forks: 0,
    forks_count: 0,
    stargazers_count: 0,
    watchers: 0,
    watchers_count: 0,
  };
}
