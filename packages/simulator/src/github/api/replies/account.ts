import type { HostedRepository } from '../../HostedRepository';
import type { Schema } from '../types';
import { idOf, nodeId } from './format';

export function accountReply(
  repository: HostedRepository,
  login: string,
): Schema<'simple-user'> {
  const { origin } = new URL(repository.url);
  const url = `${origin}/api/v3/users/${login}`;
  return {
    login,
    id: idOf(login),
    node_id: nodeId(login),
    type: login === repository.owner ? 'Organization' : 'User',
    site_admin: false,
    url,
    html_url: `${origin}/${login}`,
    avatar_url: `${origin}/avatars/${login}`,
    gravatar_id: '',
    followers_url: `${url}/followers`,
    following_url: `${url}/following{/other_user}`,
    gists_url: `${url}/gists{/gist_id}`,
    starred_url: `${url}/starred{/owner}{/repo}`,
    subscriptions_url: `${url}/subscriptions`,
    organizations_url: `${url}/orgs`,
    repos_url: `${url}/repos`,
    events_url: `${url}/events{/privacy}`,
    received_events_url: `${url}/received_events`,
  };
}
